#include "io/replay/page.hpp"

namespace covey::replay {
namespace {

constexpr std::string_view kRecordingMark = "@RECORDING@", kViewMark = "@VIEW_3D@";  // in this order

// NOLINTBEGIN(modernize-avoid-c-arrays): the build decides their lengths
constexpr unsigned char kPage[] = {
#include "replay.html.inc"
};
constexpr unsigned char kView3d[] = {
#include "view3d.js.inc"
};
// NOLINTEND(modernize-avoid-c-arrays)

template <class Bytes> std::string_view text_in(const Bytes& bytes) {
  return {reinterpret_cast<const char*>(bytes), sizeof(bytes)};
}

// In JSON a `<` can only stand inside a string, so no name can close the script element that holds it.
void append_as_script(std::string& page, std::string_view json) {
  for (const char letter : json) {
    if (letter == '<') {
      page += "\\u003c";
    } else {
      page += letter;
    }
  }
}

}  // namespace

std::string page_of(std::string_view recording, bool with_3d_view) {
  std::string_view rest = text_in(kPage);
  std::string page;
  const auto copy_up_to = [&](std::string_view mark) {
    const std::size_t place = rest.find(mark);
    page += rest.substr(0, place);
    rest.remove_prefix(place + mark.size());
  };
  copy_up_to(kRecordingMark);
  append_as_script(page, recording);
  copy_up_to(kViewMark);
  if (with_3d_view) page += text_in(kView3d);
  page += rest;
  return page;
}

}  // namespace covey::replay
