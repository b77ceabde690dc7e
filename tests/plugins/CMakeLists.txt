foreach(plugin IN LISTS bundled_plugins)
    add_subdirectory(${plugin}/engine)
endforeach()

list(TRANSFORM bundled_plugins APPEND /plugin_test.cpp OUTPUT_VARIABLE sources)
puzzlebox_add_test(games_test SOURCES ${sources} LIBRARIES host_test_support picture_stand_in)
