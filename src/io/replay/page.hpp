// Puts a recording into the replay page that the build embeds.
#pragma once

#include <string>
#include <string_view>

namespace covey::replay {

std::string page_of(std::string_view recording, bool with_3d_view);

}  // namespace covey::replay
