# Each example is also a test: it must print what the pattern says.
function(covey_example name source library pattern)
  add_executable(covey_${name} ${source})
  covey_settings(covey_${name})
  target_link_libraries(covey_${name} PRIVATE ${library})
  if(COVEY_BUILD_TESTS)
    add_test(NAME example.${name} COMMAND covey_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}"
                                                    FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
  endif()
endfunction()

covey_example(squad squad.cpp covey::covey "5 of 5 arrived")
covey_example(squad_c squad.c covey::covey "5 of 5 arrived")
covey_example(opponents opponents.cpp covey::covey "caught by the guards, and lost the firefight")
add_executable(covey_tutorial tutorial.cpp)  # it reads keys, so tests/manual/check.py plays it
covey_settings(covey_tutorial)
target_link_libraries(covey_tutorial PRIVATE covey::covey)
if(COVEY_BUILD_IO)
  covey_example(first first.cpp covey::io "flock: 4 of 4 arrived")
  covey_example(record record.cpp covey::io "The replay has")
  covey_example(integration integration.cpp covey::io "3 of 3 arrived, and the restored world is the same")
endif()
