# The covey program. It uses the public API alone, so src/ is not on its include path.
find_package(CLI11 REQUIRED)

covey_sources(sources apps/cli)
add_executable(covey_cli ${sources})
covey_settings(covey_cli)
covey_compile_by_folder(covey_cli)
set_target_properties(covey_cli PROPERTIES OUTPUT_NAME covey)
target_compile_definitions(covey_cli PRIVATE COVEY_VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(covey_cli PRIVATE covey::io CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
if(NOT MSVC)
  # The program only parses and prints, and CLI11 takes several times as long to compile at -O3.
  target_compile_options(covey_cli PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
endif()
if(MSVC)
  target_sources(covey_cli PRIVATE apps/cli/covey.manifest)
elseif(WIN32)
  target_sources(covey_cli PRIVATE apps/cli/covey.rc)
endif()
