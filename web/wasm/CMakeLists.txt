# The core, its C API, the 3D baker, the readers and the recorder as one JavaScript module.
# tools/build-wasm.sh runs this through Emscripten.
cmake_minimum_required(VERSION 3.21)
project(covey_wasm LANGUAGES CXX)

cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
include(${PROJECT_SOURCE_DIR}/cmake/settings.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/replay.cmake)

# These libraries need only their headers. Each is linked in alone, since the host's C headers must stay out of reach.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/headers)
foreach(header hwy/highway.h fmt/format.h nlohmann/json.hpp fast_float/fast_float.h)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_headers ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_headers}/${library} ${CMAKE_BINARY_DIR}/headers/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/headers)
include_directories(${PROJECT_SOURCE_DIR}/include)
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-msimd128 -fno-exceptions -fno-rtti)

covey_sources(core_sources ${covey_core_folders})
add_library(core OBJECT ${core_sources} ${PROJECT_SOURCE_DIR}/src/recast/bake.cpp)
covey_settings(core)
covey_use_xxhash(core)
target_include_directories(core PRIVATE ${PROJECT_SOURCE_DIR}/src)
# One file for each folder builds several times as fast. The kernels include themselves, so they stand alone.
set_target_properties(core PROPERTIES UNITY_BUILD ON)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/body/kernels.cpp ${PROJECT_SOURCE_DIR}/src/flock/kernels.cpp
                            ${PROJECT_SOURCE_DIR}/src/sight/box_kernels.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The part of covey::io that needs no files.
covey_sources(io_sources src/io/scene src/io/levels src/io/replay)
list(FILTER io_sources EXCLUDE REGEX "/(scene|level)_file\\.cpp$")
add_library(io OBJECT ${io_sources})
covey_settings(io)
set_target_properties(io PROPERTIES UNITY_BUILD ON)
target_include_directories(io PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(io PRIVATE -Os)
covey_embed_replay(io)
# scripts/libraries.sh has built these under the root that CMake searches.
list(GET CMAKE_FIND_ROOT_PATH 0 libraries)
target_include_directories(io SYSTEM PRIVATE ${libraries}/include)
foreach(name png z zstd b64 pugixml meshoptimizer draco)
  target_link_libraries(io INTERFACE ${libraries}/lib/lib${name}.a)
endforeach()

# What `covey/game` calls. The build fails if a struct does not lie as the binding expects.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
file(GLOB binding_inputs ${PROJECT_SOURCE_DIR}/include/covey/c/*.h ${PROJECT_SOURCE_DIR}/bindings/*/*.py)
add_custom_command(OUTPUT layouts.cpp exports.txt DEPENDS ${binding_inputs}
                   COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/bindings/js/layouts.py ${CMAKE_BINARY_DIR})
covey_sources(c_sources src/c_api)
add_library(c_api OBJECT ${c_sources} ${PROJECT_SOURCE_DIR}/src/recast/c_api.cpp layouts.cpp)
covey_settings(c_api)
set_target_properties(c_api PROPERTIES UNITY_BUILD ON)
target_include_directories(c_api PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(c_api PRIVATE -Os)

# The glue uses the public API alone, so src/ is not on its include path.
covey_sources(sources web/wasm)
add_executable(module ${sources})
covey_settings(module)
set_target_properties(module PROPERTIES SUFFIX .mjs)
target_compile_options(module PRIVATE -Os)
target_link_libraries(module PRIVATE core io c_api)
# One file with no Node imports, so that bundlers, workers and Node all load it with no set-up.
target_link_options(module PRIVATE --no-entry -O2 -msimd128
  -sMODULARIZE -sEXPORT_ES6 -sSINGLE_FILE -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sALLOW_TABLE_GROWTH -sEXPORTED_FUNCTIONS=@${CMAKE_BINARY_DIR}/exports.txt
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,stringToUTF8,UTF8ToString,addFunction)
