# One program for each folder: tests/nav becomes nav_test. tests/support is linked into all.
find_package(GTest REQUIRED)
include(GoogleTest)

covey_sources(support_sources tests/support)
add_library(covey_test_support OBJECT ${support_sources})
covey_settings(covey_test_support)
target_include_directories(covey_test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(covey_test_support PUBLIC COVEY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(covey_test_support PUBLIC covey::covey GTest::gtest)

function(covey_tests folder)
  covey_sources(sources tests/${folder})
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_test ${sources})
  covey_settings(${folder}_test)
  covey_compile_by_folder(${folder}_test)
  target_link_libraries(${folder}_test PRIVATE covey_test_support GTest::gtest_main ${ARGN})
  set_target_properties(${folder}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  if(NOT MSVC)
    # GoogleTest's macros take several times as long to compile when optimised.
    target_compile_options(${folder}_test PRIVATE -O0)
  endif()
  # The tests of one folder may share files, so they run one at a time.
  gtest_discover_tests(${folder}_test TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES RESOURCE_LOCK ${folder})
endfunction()

foreach(folder base level nav path sight cover map perception route flock flight squad world requests)
  covey_tests(${folder})
endforeach()
if(COVEY_BUILD_IO)
  foreach(folder recast changes links lost_ground levels io c_api migration)
    covey_tests(${folder} covey::io nlohmann_json::nlohmann_json)
  endforeach()
  # These need a POSIX shell. package/check_windows.sh tries the program on Windows.
  if(UNIX)
    covey_tests(cli covey::io nlohmann_json::nlohmann_json)
    add_dependencies(cli_test covey_cli)
    target_compile_definitions(cli_test PRIVATE COVEY_PROGRAM="$<TARGET_FILE:covey_cli>")
  endif()
endif()
