# Embeds the replay page. `npm run build:replay` in web/ builds it, and it is committed so that this needs no Node.
set(replay_page ${PROJECT_SOURCE_DIR}/web/bundle/replay.html)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${replay_page})
file(READ ${replay_page} replay_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1,\n" replay_bytes "${replay_bytes}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/replay_page.inc CONTENT "${replay_bytes}")
target_include_directories(covey_io PRIVATE ${PROJECT_BINARY_DIR}/generated)
