# covey::io (files and pictures) and the command line.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

covey_sources(sources src/io)
covey_library(io ${sources})
covey_compile_by_folder(covey_io)
target_link_libraries(covey_io PUBLIC covey::covey covey::recast
                               PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
include(${CMAKE_CURRENT_LIST_DIR}/level_formats.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/replay.cmake)
covey_embed_replay(covey_io)
include(${CMAKE_CURRENT_LIST_DIR}/cli.cmake)
