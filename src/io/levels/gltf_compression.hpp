// Undoes the two kinds of compression that glTF's optimisers write.
#pragma once

#include "io/levels/flat/json_fields.hpp"

namespace covey::levels {

// `extension` is a view's EXT_meshopt_compression, and `buffer` the buffer that it names. It unpacks to at most
// `bytes_left`, which it lessens.
Result<std::string> unpack_meshopt(const Json& extension, std::string_view buffer, std::uint64_t& bytes_left);

class DracoMesh {
 public:
  // It is refused before any work if its header says that it has more triangles.
  static Result<DracoMesh> unpack(std::string_view bytes, std::uint64_t most_triangles);

  Vector<double> indices() const;
  // `width` numbers for each point. Whole ones are scaled to 0 to 1 if `normalized`.
  Result<Vector<double>> attribute(std::uint32_t id, std::uint32_t width, bool normalized) const;

 private:
  struct Decoded;
  std::shared_ptr<Decoded> decoded_;
};

}  // namespace covey::levels
