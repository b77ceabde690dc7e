add_library(fuzz_targets STATIC boundary_targets.cpp engine_targets.cpp host_targets.cpp targets.cpp)
target_link_libraries(fuzz_targets
    PUBLIC host_helpers
    PRIVATE connect4_engine picture_engine mosaic_engine)
target_compile_definitions(fuzz_targets PUBLIC FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(fuzz_targets ${bundled_plugins})

target_sources(end_to_end_test PRIVATE inputs_test.cpp mutation_test.cpp)
target_link_libraries(end_to_end_test PRIVATE fuzz_targets)

# Every build compiles the entry point. Only the preset "fuzz" links it to libFuzzer.
add_library(fuzzer_entry OBJECT fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC fuzz_targets)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
    # The plugins report their coverage to it.
    set_target_properties(fuzzer PROPERTIES ENABLE_EXPORTS ON)
endif()
