find_package(CLI11 REQUIRED)

add_executable(puzzle
    arguments.cpp
    check_command.cpp
    conversation.cpp
    game_arguments.cpp
    host.cpp
    keep_safe.cpp
    list_command.cpp
    main.cpp
    narrator.cpp
    new_command.cpp
    new_plugin_command.cpp
    play_command.cpp
    plugin_command.cpp
    render_command.cpp
    saved_command.cpp
    start_command.cpp
    task_words.cpp)
target_link_libraries(puzzle PRIVATE puzzlebox_core CLI11::CLI11)
target_compile_options(puzzle PRIVATE ${light_optimisation})

set(template ${PROJECT_SOURCE_DIR}/sdk/template)
puzzlebox_embed_file(puzzle puzzlebox::terminal::template_build_file ${template}/CMakeLists.txt.in)
puzzlebox_embed_file(puzzle puzzlebox::terminal::template_readme ${template}/README.md.in)
puzzlebox_embed_file(puzzle puzzlebox::terminal::template_game ${template}/game.hpp)
puzzlebox_embed_file(puzzle puzzlebox::terminal::template_plugin ${template}/plugin.cpp)
puzzlebox_embed_file(puzzle puzzlebox::terminal::template_test ${template}/game_test.cpp)

install(TARGETS puzzle COMPONENT host)
