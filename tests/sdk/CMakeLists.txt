target_sources(host_test PRIVATE crates_test.cpp embed_test.cpp utility_test.cpp)

add_library(embedded_samples STATIC)
puzzlebox_embed_file(embedded_samples samples::odd_length ../data/pictures/alpha.png)
puzzlebox_embed_file(embedded_samples samples::whole_words ../data/pictures/display_p3.webp)
target_link_libraries(host_test PRIVATE embedded_samples)

# In this build too, so that the compiler's warnings and the linter reach the template.
file(GLOB template_files ${PROJECT_SOURCE_DIR}/sdk/template/*/*.c*)
add_library(template_sources OBJECT ${template_files})
target_link_libraries(template_sources PRIVATE Puzzlebox::sdk)

if(NOT WIN32)
    foreach(subject template c-template example crates tutorial manual ${bundled_plugins})
        add_test(NAME InstalledSdk.${subject}
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_sdk_test.sh
                ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${subject})
        # They are the longest, so they should start first.
        set_tests_properties(InstalledSdk.${subject} PROPERTIES TIMEOUT 1200 COST 100)
    endforeach()
endif()
