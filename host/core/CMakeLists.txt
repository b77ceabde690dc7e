find_package(RapidJSON REQUIRED)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET GLOBAL sqlite3)
find_package(ZLIB REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)

add_library(puzzlebox_core STATIC
    booklet/booklet.cpp
    check/conformance.cpp
    collections/pictures.cpp
    collections/shelf.cpp
    daily/calendar.cpp
    daily/daily.cpp
    history/tree.cpp
    install/archive.cpp
    install/bundle.cpp
    install/installation.cpp
    install/offer.cpp
    play/autosave.cpp
    play/coach.cpp
    play/controller.cpp
    play/controller_intents.cpp
    play/controller_snapshots.cpp
    play/facts.cpp
    play/inbox.cpp
    play/input_relay.cpp
    play/play.cpp
    play/playback.cpp
    play/projector.cpp
    play/replica.cpp
    play/reviewer.cpp
    play/session.cpp
    play/session_history.cpp
    play/tasks.cpp
    play/timeline.cpp
    plugins/catalogue.cpp
    plugins/discovery.cpp
    plugins/game_index.cpp
    plugins/live_catalogue.cpp
    plugins/plugin_files.cpp
    plugins/plugin_list.cpp
    plugins/plugin_watch.cpp
    previews/picture_cache.cpp
    previews/previews.cpp
    review/findings.cpp
    review/review.cpp
    rights/charter.cpp
    rights/handed.cpp
    rights/manifest.cpp
    rights/permit.cpp
    runners/child_process.cpp
    runners/loss.cpp
    runners/plugin_log.cpp
    runners/recording.cpp
    runners/runner.cpp
    runners/runners.cpp
    runners/soundness.cpp
    runners/trace.cpp
    runners/witness.cpp
    settings/game_settings.cpp
    settings/language_setting.cpp
    sound/cues.cpp
    sound/jukebox.cpp
    sources/claims.cpp
    sources/game_ids.cpp
    sources/new_game.cpp
    statistics/csv.cpp
    statistics/game_kind.cpp
    statistics/trend.cpp
    storage/database.cpp
    storage/game_file.cpp
    storage/history_rows.cpp
    storage/opening.cpp
    storage/preferences.cpp
    storage/salvage.cpp
    storage/schema.cpp
    storage/shared_store.cpp
    storage/store.cpp
    storage/store_collections.cpp
    storage/store_lists.cpp
    storage/store_pictures.cpp
    system/date.cpp
    system/digest.cpp
    system/folders.cpp
    system/jobs.cpp
    system/json_reader.cpp
    system/json_tree.cpp
    system/letter_case.cpp
    system/plain_text.cpp
    wording/wording.cpp)
target_include_directories(puzzlebox_core SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS})
target_compile_definitions(puzzlebox_core PUBLIC PUZZLEBOX_VERSION="${PROJECT_VERSION}")
target_link_libraries(puzzlebox_core
    PUBLIC puzzlebox_language puzzlebox_protocol
    PRIVATE puzzlebox_keyring Boost::headers PkgConfig::uv PkgConfig::zip PkgConfig::sqlite ZLIB::ZLIB
        PkgConfig::glib)
target_compile_options(puzzlebox_core PRIVATE ${light_optimisation})
