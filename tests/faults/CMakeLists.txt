target_sources(end_to_end_test PRIVATE interruption_test.cpp limits_test.cpp runner_kill_test.cpp)

add_test(NAME Faults.Disk COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/disk_test.sh $<TARGET_FILE:puzzle>)
set_tests_properties(Faults.Disk PROPERTIES SKIP_RETURN_CODE 77)
