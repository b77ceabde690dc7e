# puzzlebox_embed_file(TARGET FUNCTION FILE)
#
# Compiles FILE into TARGET, so that a plugin stays one file. To get its bytes, declare
# `std::string_view FUNCTION();` where FUNCTION is a name with its namespace, such as game::levels.
function(puzzlebox_embed_file target function file)
    cmake_path(ABSOLUTE_PATH file)
    string(REPLACE "::" "_" name ${function})
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DINPUT=${file} -DOUTPUT=${source}
            -DBYTE_ORDER=${CMAKE_CXX_BYTE_ORDER} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    file(READ ${INPUT} digits HEX)
    file(SIZE ${INPUT} length)
    # Eight bytes to a number are written and compiled several times as fast as one.
    math(EXPR padding "8 - ${length} % 8")
    string(REPEAT 00 ${padding} zeros)
    set(order [[\8\7\6\5\4\3\2\1]])
    if(BYTE_ORDER STREQUAL "BIG_ENDIAN")
        set(order [[\0]])
    endif()
    string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x${order},\n" words "${digits}${zeros}")
    string(REGEX MATCH "^(.*)::(.*)$" matched ${FUNCTION})
    file(WRITE ${OUTPUT} "#include <cstdint>
#include <string_view>
namespace ${CMAKE_MATCH_1} {
std::string_view ${CMAKE_MATCH_2}() {
    static const std::uint64_t words[] = {${words}};
    return {reinterpret_cast<const char*>(words), ${length}};
}
}
")
endif()
