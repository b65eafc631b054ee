# The checks of the C API's rule for growth. The folder's GoogleTest program is in ../CMakeLists.txt with the others.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME c_api.abi COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/check_abi_test.py)

if(NOT TARGET covey_c OR NOT COVEY_BUILD_IO OR NOT UNIX)
  return()
endif()
# One program, compiled against today's headers and against a release's. Both use today's library.
foreach(program program_of_today program_of_0_1)
  add_executable(${program} older_program.c)
  covey_settings(${program})
  target_link_libraries(${program} PRIVATE covey::c)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
target_include_directories(program_of_0_1 BEFORE PRIVATE release_0_1)
target_compile_definitions(program_of_0_1 PRIVATE WITH_RELEASED_HEADERS)
add_test(NAME c_api.older_program
         COMMAND sh -c "$0 $2 >today.txt && $1 $2 >0_1.txt && diff today.txt 0_1.txt"
                 $<TARGET_FILE:program_of_today> $<TARGET_FILE:program_of_0_1> ${PROJECT_SOURCE_DIR}/examples/yard.map)
