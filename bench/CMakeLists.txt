# One program for each file: bench/flock.cpp becomes bench_flock. Recast and Detour are the peers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  covey_settings(bench_${name})
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(bench_${name} PRIVATE covey::io fmt::fmt Recast Detour DetourCrowd)
endforeach()
