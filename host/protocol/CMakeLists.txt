find_path(CEREAL_INCLUDE_DIR cereal/cereal.hpp REQUIRED)

add_library(puzzlebox_protocol STATIC
    call.cpp
    descriptor_rules.cpp
    encoding.cpp
    option_values.cpp
    shared_memory.cpp)
target_include_directories(puzzlebox_protocol SYSTEM PRIVATE ${CEREAL_INCLUDE_DIR})
target_link_libraries(puzzlebox_protocol
    PUBLIC puzzlebox_platform fmt::fmt Threads::Threads
    PRIVATE Boost::headers PkgConfig::uv)
target_compile_options(puzzlebox_protocol PRIVATE ${light_optimisation})
