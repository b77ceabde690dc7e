cmake_minimum_required(VERSION 3.25)
project(Puzzlebox VERSION 1.0.0 LANGUAGES C CXX
    DESCRIPTION "A desktop host for puzzle games, which are plugins")

option(PUZZLEBOX_TESTS "Build the tests and benchmarks" ON)
set(PUZZLEBOX_LIGHT_OPTIMISATION -O1 CACHE STRING
    "For code that does no heavy work, and so can compile sooner")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Leaving members out of a designated initialiser is the SDK's style, and GCC 12 reports overlaps
# in std::string that are not there (its bug 105329).
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Apple's library has std::jthread only with this.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,AppleClang>:-fexperimental-library>)

set(light_optimisation $<$<CONFIG:Release>:${PUZZLEBOX_LIGHT_OPTIMISATION}>)

if(MINGW)
    # The programs then need no DLL of ours, and get the 8 MiB of stack that they have elsewhere.
    add_link_options(-static LINKER:--stack,8388608)
    # Otherwise GCC counts on the registers that its own copy of an inline function leaves alone,
    # though the linker may keep a copy that was optimised differently.
    add_compile_options(-fno-ipa-ra)
    add_compile_definitions(NOMINMAX UNICODE _UNICODE)
    enable_language(RC)
endif()

# The build tree has the layout of an installation, so the programs find their plugins in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
set(PUZZLEBOX_PLUGIN_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib/puzzlebox/plugins)

add_subdirectory(sdk)
add_subdirectory(host)

set(bundled_plugins sliding connect4 picture mosaic)
foreach(plugin IN LISTS bundled_plugins)
    add_subdirectory(plugins/${plugin})
endforeach()
# Their heavy work is in their engines, whereas Mosaic draws up to 10,000 cells at each click.
foreach(plugin IN LISTS bundled_plugins)
    if(NOT plugin STREQUAL "mosaic" OR CMAKE_CXX_FLAGS MATCHES -fsanitize)
        target_compile_options(${plugin} PRIVATE ${light_optimisation})
    endif()
endforeach()

add_custom_target(programs DEPENDS puzzle puzzlebox puzzlebox-runner ${bundled_plugins})

add_subdirectory(packaging)

if(PUZZLEBOX_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
