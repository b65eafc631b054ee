// The binary side of glTF 2.0: the GLB container, buffers, views and accessors.
#pragma once

#include <map>

#include "io/levels/flat/json_fields.hpp"
#include "io/levels/formats.hpp"

namespace covey::levels {

struct GltfChunks {
  std::string_view json, binary;
};
// A file that is no GLB is all JSON.
Result<GltfChunks> split_glb(std::string_view bytes);

// The entry of one of the document's lists that `index` names.
Result<const Json*> gltf_entry(const Json& document, const char* list, const Json& index);

// Null where there is none.
inline const Json& extension_of(const Json& owner, const char* name) {
  return member(member(owner, "extensions"), name);
}

class GltfData {
 public:
  GltfData(const Json& document, std::string_view binary, const ReadBeside& beside)
      : document_(document), binary_(binary), beside_(beside) {}

  // The numbers of an accessor, which must have `width` in each element.
  Result<Vector<double>> numbers(const Json& index, std::uint32_t width);
  // Null where there is none.
  const Json& accessor(const Json& index) const;
  // The bytes of a buffer view, unpacked.
  Result<std::string_view> view(const Json& index);

 private:
  struct Layout {
    std::uint32_t type, count, width;
    bool normalized = false;
  };

  Result<std::string_view> buffer(const Json& index);
  // `source` names a view and an offset into it.
  Result<Vector<double>> read(const Json& source, Layout layout);
  Result<Vector<double>> read_accessor(const Json& accessor, std::uint32_t width);

  const Json& document_;
  std::string_view binary_;
  const ReadBeside& beside_;
  std::map<const Json*, std::string> buffers_;  // by buffer, or by view for one that was unpacked
  std::uint64_t unpacked_bytes_left_ = 1U << 30U;
  std::uint64_t numbers_left_ = 32 * kMaxTriangles;  // so that reading one accessor many times ends
};

}  // namespace covey::levels
