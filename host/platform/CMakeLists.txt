# Everything that differs between operating systems. puzzlebox_platform implements
# the headers here, and puzzlebox_native implements window/widgets/native.hpp.

add_library(puzzlebox_platform STATIC progress_line.cpp)
target_include_directories(puzzlebox_platform PUBLIC ..)
target_link_libraries(puzzlebox_platform PUBLIC Puzzlebox::sdk PRIVATE boost_dll fmt::fmt)

add_library(puzzlebox_native STATIC)
target_link_libraries(puzzlebox_native PUBLIC puzzlebox_graphics wx_widgets PRIVATE fmt::fmt)

set(posix_sources posix/handover.cpp posix/inside_runner.cpp posix/system.cpp)
set(macos_sources macos/folders.cpp macos/native.cpp macos/shared_file.cpp)

if(WIN32)
    set(font "Segoe UI")
    target_sources(puzzlebox_platform PRIVATE
        windows/console.cpp
        windows/handover.cpp
        windows/inside_runner.cpp
        windows/library_error.cpp
        windows/system.cpp)
    target_sources(puzzlebox_native PRIVATE windows/buttons.cpp windows/native.cpp)
    target_link_libraries(puzzlebox_native PRIVATE dwmapi)

    set(icon ${PROJECT_SOURCE_DIR}/packaging/icons/puzzlebox.ico)
    foreach(program puzzle puzzlebox puzzlebox-runner)
        configure_file(windows/resources.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    endforeach()
    set_target_properties(puzzlebox PROPERTIES WIN32_EXECUTABLE ON)
elseif(APPLE)
    set(font "Helvetica Neue")
    target_sources(puzzlebox_platform PRIVATE ${posix_sources} macos/folders.cpp macos/shared_file.cpp)
    target_sources(puzzlebox_native PRIVATE macos/native.cpp)
else()
    set(font Inter)
    pkg_check_modules(gtk REQUIRED IMPORTED_TARGET gtk+-3.0)
    target_sources(puzzlebox_platform PRIVATE ${posix_sources} linux/folders.cpp linux/shared_file.cpp)
    target_sources(puzzlebox_native PRIVATE linux/native.cpp)
    target_link_libraries(puzzlebox_native PRIVATE PkgConfig::gtk)

    # These need no header of Apple's, so the compiler and the linter can check them here.
    if(PUZZLEBOX_TESTS)
        add_library(macos_sources OBJECT ${macos_sources})
        target_link_libraries(macos_sources PRIVATE puzzlebox_graphics wx_widgets)
    endif()
endif()

target_compile_definitions(puzzlebox_graphics PRIVATE PUZZLEBOX_FONT="${font}")
