# covey::c: the parts that were built, as one shared library that exports only the C API.
get_directory_property(parts COVEY_LIBRARIES)
covey_sources(adapters src/older_abi)
add_library(covey_c SHARED ${adapters})
covey_settings(covey_c)
add_library(covey::c ALIAS covey_c)
foreach(part ${parts})
  target_sources(covey_c PRIVATE $<TARGET_OBJECTS:${part}>)
  string(REPLACE covey_ COVEY_WITH_ flag ${part})
  string(TOUPPER ${flag} flag)
  target_compile_definitions(covey_c PRIVATE ${flag})
  get_target_property(needs ${part} LINK_LIBRARIES)
  list(FILTER needs EXCLUDE REGEX "^covey::|-NOTFOUND$")
  target_link_libraries(covey_c PRIVATE ${needs})
endforeach()
target_include_directories(covey_c
  PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src
  INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# The SOVERSION stays while the library keeps the symbols of every release. Its users need no C++, and each adapter
# undefines a macro, so no two can be compiled as one.
set_target_properties(covey_c PROPERTIES EXPORT_NAME c SOVERSION 1 WINDOWS_EXPORT_ALL_SYMBOLS ON
                                         INTERFACE_COMPILE_FEATURES "" UNITY_BUILD OFF)
if(WIN32)
  set_target_properties(covey_c PROPERTIES PREFIX "")  # .NET looks for covey_c.dll
endif()
if(CMAKE_SYSTEM_NAME MATCHES "Linux|Android")
  target_link_options(covey_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/plugin.map)
endif()
