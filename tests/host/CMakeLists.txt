find_package(PkgConfig REQUIRED)
pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)

add_subdirectory(plugins)

puzzlebox_add_test(host_test
    SOURCES
        core/conformance_test.cpp
        core/discovery_test.cpp
        core/file_text_test.cpp
        core/game_index_test.cpp
        core/manifest_test.cpp
        core/options_test.cpp
        core/rescue_test.cpp
        core/results_test.cpp
        core/storage_test.cpp
        graphics/canvas_test.cpp
        graphics/picture_codec_test.cpp
        graphics/screen_test.cpp
        runner/boundary_test.cpp
        runner/every_fault_test.cpp
        runner/resources_test.cpp
        runner/trace_test.cpp
        terminal/commands_test.cpp
        terminal/depth_test.cpp
        terminal/faults_test.cpp
        terminal/install_test.cpp
        terminal/saved_text_test.cpp
        window/viewport_test.cpp
        ${PROJECT_SOURCE_DIR}/host/window/play/viewport.cpp
    LIBRARIES host_test_support PkgConfig::zip
    DEPENDS test_plugins)
option(PUZZLEBOX_READS_HEIF "Whether GraphicsMagick was built with libheif" ${LINUX})
if(PUZZLEBOX_READS_HEIF)
    target_compile_definitions(host_test PRIVATE PUZZLEBOX_READS_HEIF)
endif()
# On Windows the tests of secrets would reach the real user's credentials.
if(LINUX)
    pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
    target_sources(host_test PRIVATE
        runner/confinement_test.cpp terminal/language_test.cpp terminal/settings_test.cpp)
    target_link_libraries(host_test PRIVATE PkgConfig::seccomp)
endif()

# Apart, so that ThreadSanitizer can run it without building the window and the games.
puzzlebox_add_test(play_test
    SOURCES
        play/channel_test.cpp
        play/extensions_test.cpp
        play/faults_test.cpp
        play/history_test.cpp
        play/patience_test.cpp
        play/play_test.cpp
        play/reload_test.cpp
        play/review_test.cpp
        play/saving_test.cpp
    LIBRARIES host_helpers PkgConfig::uv
    DEPENDS puzzlebox-runner echo faulty race stricter_race)
