# `compare` measures the project beside its peers; see docs/performance.md. It is not a test.
find_package(fmt REQUIRED)

add_library(compare_support STATIC measuring.cpp sheet.cpp)
target_link_libraries(compare_support PUBLIC test_support fmt::fmt)

add_executable(compare main.cpp)
target_link_libraries(compare PRIVATE compare_support)
set_target_properties(compare PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/benchmarks)

# add_rows(FAMILY library...) adds FAMILY_rows.cpp. Each family is a target of its own, because the
# engines have headers of the same names.
function(add_rows family)
    add_library(${family}_rows OBJECT ${family}_rows.cpp)
    target_link_libraries(${family}_rows PRIVATE compare_support ${ARGN})
    target_link_libraries(compare PRIVATE ${family}_rows)
endfunction()

add_rows(connect4 connect4_engine)
add_rows(sliding sliding_engine)
add_rows(mosaic mosaic_engine)
target_include_directories(mosaic_rows SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_compile_definitions(mosaic_rows PRIVATE REFERENCE_FOLDER="${PUZZLEBOX_REFERENCE_DATA}")
find_package(X11 REQUIRED)
add_rows(window host_test_support X11::X11 X11::Xtst)
# X11's macros would spoil any file after the last.
target_sources(window_rows PRIVATE release_rows.cpp virtual_display.cpp)
add_dependencies(compare race released_2048 stricter_race)
