include(${CMAKE_CURRENT_LIST_DIR}/PuzzleboxTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PuzzleboxEmbed.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PuzzleboxGame.cmake)

# Given all of /usr/include, a cross-compiler would take this system's C library for its own.
if(CMAKE_CROSSCOMPILING AND CMAKE_HOST_UNIX)
    set(puzzlebox_headers ${CMAKE_BINARY_DIR}/puzzlebox-headers)
    file(MAKE_DIRECTORY ${puzzlebox_headers})
    file(CREATE_LINK ${CMAKE_CURRENT_LIST_DIR}/../../../include/puzzlebox
        ${puzzlebox_headers}/puzzlebox SYMBOLIC)
    set_target_properties(Puzzlebox::sdk PROPERTIES
        INTERFACE_INCLUDE_DIRECTORIES ${puzzlebox_headers})
endif()

# A game may install its engine as a library, with a file here that defines the target.
file(GLOB puzzlebox_engine_files ${CMAKE_CURRENT_LIST_DIR}/engines/*.cmake)
foreach(puzzlebox_engine_file IN LISTS puzzlebox_engine_files)
    include(${puzzlebox_engine_file})
endforeach()
