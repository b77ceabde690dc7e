# What every folder of tests uses.

find_package(GTest REQUIRED)
include(GoogleTest)

set(PUZZLEBOX_REFERENCE_DATA "" CACHE PATH
    "Folder of published test sets. Tests that need it are skipped without it.")

# Under a sanitizer these are slow, and only repeat, on more inputs, code that others reach.
# There they are the sweeps.
set(sweeps *.Sweep*)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    string(JOIN : sweeps
        Analysis.EndsOnABoardTooLarge*
        Board.Reaches*PlyNine
        BuiltInBook.AgreesWithTheSolverOnASample
        BuiltInBook.ScoresEachPositionAsItsBestMove
        Confinement.TheUsersFiles*
        Conformance.EachCheckCatches*
        Connect4Command.BookWritesAFile*
        Crates.EachOfTheTwentyLevelsCanBeSolved
        Exercises.AreThoseThatTheComposerMakes
        Exercises.NoneHasASecondWin*
        Gallery.EveryPictureReachesItsLevel
        Generator.ChangesAPictureExactly*
        Host.AWindowKilledAmidMoves*
        Host.SavedGamesShowsTheFarEnd*
        Installing.AnInstallThatIsKilled*
        Interruption.KillsLoseNoAcknowledgedMove
        Language.ChangesNothingThatAProgramReads*
        Levels.BelowPerfectRepeatAGameForASeedAndVaryWithIt
        Levels.MediumBeatsEasy
        Levels.OnlyEasyOverlooksAFork
        Library.EachPuzzleHasItsPainting*
        On/Access.*
        Optimal.AgreesWithASearch*
        Optimal.HintsLead*
        Optimal.MatchesBruteForce*
        PictureCollections.NoTwoPieces*
        PictureWindow.PuzzleAlone*
        Plugins.EachBundledGameGoesOn*
        Quick.SolvesEverySizeAndBeginsWithTheHint
        Reachability.AcceptsAsManyBoards*
        Reachability.AgreesWithEveryGame*
        Reference.GeneratedListsHaveTheirVerdicts
        RunnerKills.*
        Solver.AgreesWithAnotherEncoding*
        Solver.AgreesWithNaiveMinimax*
        Solver.MatchesSamplesOfPonsSets
        Solver.MatchesTheScoresOfEightByEight
        SoundPlugin.PassesEveryCheck/connect4
        SoundPlugin.PassesEveryCheck/mosaic
        SoundPlugin.PassesEveryCheck/picture
        TableCache.HoldsTheTablesOfEveryShapeWithin32Megabytes
        With/EveryCall.*/crash
        With/EveryCall.*/eat
        With/EveryCall.*/hang
        *.SolvesKorfsHundred*
        *ByColourAlone)
endif()

if(WIN32)
    set(system windows)
else()
    set(system posix)
endif()

get_filename_component(tests_folder ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
add_library(test_support STATIC
    ${tests_folder}/support/process.cpp
    ${tests_folder}/support/process_${system}.cpp
    ${tests_folder}/support/reference_data.cpp
    ${tests_folder}/support/temporary_folder.cpp)
target_include_directories(test_support PUBLIC ${tests_folder})
target_link_libraries(test_support PUBLIC Puzzlebox::sdk PRIVATE puzzlebox_platform)
set_source_files_properties(${tests_folder}/support/reference_data.cpp PROPERTIES
    COMPILE_DEFINITIONS PUZZLEBOX_REFERENCE_DATA="${PUZZLEBOX_REFERENCE_DATA}")

add_custom_target(all_tests)

# Each new Sandbox would start a runner for each bundled plugin, only to have it described.
set(described ${CMAKE_BINARY_DIR}/tests/described)
if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME describe_bundled_plugins COMMAND puzzle list)
    set_tests_properties(describe_bundled_plugins PROPERTIES FIXTURES_SETUP descriptions
        ENVIRONMENT "PUZZLEBOX_HOME=${described};LANGUAGE=;LC_ALL=C.UTF-8")
endif()

# puzzlebox_add_test(NAME SOURCES file... [LIBRARIES target...] [DEPENDS target...] [WHOLE] [HEAVY])
# WHOLE runs all the cases in one process, for those that share something costly to set up.
# HEAVY keeps tests that search by brute force optimised.
# A case whose name starts with "Sweep" runs only with "ctest -C soak".
function(puzzlebox_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "WHOLE;HEAVY" "" "SOURCES;LIBRARIES;DEPENDS")
    add_executable(${name} ${test_SOURCES})
    target_link_libraries(${name} PRIVATE
        ${test_LIBRARIES} test_support GTest::gmock GTest::gtest_main)
    if(test_HEAVY)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
    add_dependencies(all_tests ${name})
    if(test_DEPENDS)
        add_dependencies(${name} ${test_DEPENDS})
    endif()
    add_test(NAME ${name}.sweeps COMMAND ${name} --gtest_filter=${sweeps} CONFIGURATIONS soak)
    set_tests_properties(${name}.sweeps PROPERTIES TIMEOUT 3600)
    set(usual -*.Sweep*:${sweeps})
    if(test_WHOLE)
        add_test(NAME ${name} COMMAND ${name} --gtest_filter=${usual})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 COST 50)
    elseif(CMAKE_CROSSCOMPILING)
        # Under Wine, starting a process takes longer than most tests.
        foreach(shard 0 1 2)
            add_test(NAME ${name}.${shard} COMMAND ${name} --gtest_filter=${usual})
            set_tests_properties(${name}.${shard} PROPERTIES
                TIMEOUT 900 ENVIRONMENT "GTEST_TOTAL_SHARDS=3;GTEST_SHARD_INDEX=${shard}")
        endforeach()
    else()
        gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
            TEST_FILTER ${usual} PROPERTIES TIMEOUT 900 FIXTURES_REQUIRED descriptions
            ENVIRONMENT PUZZLEBOX_TEST_DESCRIPTIONS=${described}/cache/plugin-descriptions)
    endif()
endfunction()
