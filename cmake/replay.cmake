# Lets a target embed the replay page and its 3D view. `npm run build:replay` in web/ builds them, and they are committed
# so that this needs no Node.
function(covey_embed_replay target)
  foreach(name replay.html view3d.js)
    set(bundle ${PROJECT_SOURCE_DIR}/web/bundle/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bundle})
    file(READ ${bundle} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${name}.inc CONTENT "${bytes}")
  endforeach()
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
  # It is quick to compile alone, and the only file that a new bundle changes.
  set_source_files_properties(${PROJECT_SOURCE_DIR}/src/io/replay/page.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
