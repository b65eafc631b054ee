// Any bytes as a scene.
#include "covey/scene.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const covey::Result<covey::Scene> scene = covey::parse_scene({reinterpret_cast<const char*>(bytes), size});
  if (scene) (void)covey::bake_options(*scene);
  return 0;
}
