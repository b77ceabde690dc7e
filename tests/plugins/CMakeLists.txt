foreach(plugin IN LISTS bundled_plugins)
    add_subdirectory(${plugin}/engine)
endforeach()

list(TRANSFORM bundled_plugins APPEND /plugin_test.cpp OUTPUT_VARIABLE sources)
list(APPEND sources
    connect4/commands_test.cpp connect4/drawing_test.cpp
    mosaic/commands_test.cpp mosaic/drawing_test.cpp mosaic/files_test.cpp mosaic/making_test.cpp)
puzzlebox_add_test(games_test SOURCES ${sources} LIBRARIES host_test_support picture_stand_in)
