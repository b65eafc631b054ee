# The libraries that covey::io reads level files with.
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
target_link_libraries(covey_io PRIVATE PNG::PNG ZLIB::ZLIB pugixml::pugixml)

# These have no CMake package, or one whose targets differ from version to version.
foreach(header zstd.h b64/cdecode.h meshoptimizer.h draco/compression/decode.h fast_float/fast_float.h)
  string(REGEX MATCH "^[a-z0-9_]+" name ${header})
  string(TOUPPER ${name} variable)
  find_path(${variable}_INCLUDE_DIR ${header} REQUIRED)
  target_include_directories(covey_io SYSTEM PUBLIC $<BUILD_INTERFACE:${${variable}_INCLUDE_DIR}>)
  if(NOT name STREQUAL fast_float)
    covey_import_library(${name} ${variable}_LIBRARY REQUIRED)
    target_link_libraries(covey_io PRIVATE covey_dependency::${name})
  endif()
endforeach()
