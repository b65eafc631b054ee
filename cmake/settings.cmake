# The folders of the core, for the native build and for WebAssembly.
set(covey_core_folders src/base src/level src/nav src/sight src/cover src/solid src/links src/map src/air src/perception
                       src/route src/planning src/body src/flock src/flight src/squad src/world)

# The language, warning and floating-point flags of Covey's own targets. None reaches a user's code.
function(covey_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD_MODE GROUP)
  # A fused multiply-add rounds differently, and only some processors have one.
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /fp:precise /utf-8 /bigobj $<$<BOOL:${COVEY_WERROR}>:/WX>
                           $<IF:$<CXX_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/Zc:preprocessor>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
  else()
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
                                             -Wno-missing-field-initializers $<$<BOOL:${COVEY_WERROR}>:-Werror>)
  endif()
  if(MINGW)
    # GCC does not align its stack for wide vectors on Windows, and its object files hold few sections by default.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
  endif()
endfunction()

# Every source file in and below the given folders of the project. With CMAKE_UNITY_BUILD, the files of one folder are
# compiled as one, which is several times as fast. So two files of a folder may not define the same private name.
function(covey_sources result)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  foreach(source ${found})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# For a target whose files spend most of their compile time on the same large headers.
function(covey_compile_by_folder target)
  if(COVEY_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
endfunction()

# A library target covey_NAME, also known as covey::NAME.
function(covey_library name)
  add_library(covey_${name} ${ARGN})
  add_library(covey::${name} ALIAS covey_${name})
  covey_settings(covey_${name})
  set_property(DIRECTORY APPEND PROPERTY COVEY_LIBRARIES covey_${name})
  target_include_directories(covey_${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(covey_${name} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Otherwise position-independent code may not inline a library's own functions, and a Vec2 that was passed in two
    # registers is packed into one through memory, which stalls.
    target_compile_options(covey_${name} PRIVATE -fno-semantic-interposition -fno-tree-slp-vectorize)
  endif()
endfunction()

# The core uses xxHash as one header, and links no library for it. So the host's copy serves any target.
function(covey_use_xxhash target)
  find_path(COVEY_XXHASH_HEADERS xxhash.h PATHS /usr/include /usr/local/include CMAKE_FIND_ROOT_PATH_BOTH REQUIRED
            DOC "The folder that holds xxhash.h")
  set(folder ${COVEY_XXHASH_HEADERS})
  if(CMAKE_CROSSCOMPILING)
    # The host's other headers must stay out of reach.
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/xxhash)
    configure_file(${COVEY_XXHASH_HEADERS}/xxhash.h ${folder}/xxhash.h COPYONLY)
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
