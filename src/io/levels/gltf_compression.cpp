#include "io/levels/gltf_compression.hpp"

#include <draco/compression/decode.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <meshoptimizer.h>

#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

// No vertex codec packs tighter than this, so a small file cannot ask for much memory.
constexpr std::uint64_t kGreatestMeshoptRatio = 1024;

bool fits_meshopt(std::string_view mode, std::string_view filter, std::uint32_t count, std::uint32_t stride) {
  const bool is_plain = filter.empty() || filter == "NONE";
  if (mode == "TRIANGLES" && count % 3 != 0) return false;
  if (mode == "TRIANGLES" || mode == "INDICES") return is_plain && (stride == 2 || stride == 4);
  if (mode != "ATTRIBUTES" || stride == 0 || stride % 4 != 0 || stride > 256) return false;
  return is_plain || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
         (filter == "QUATERNION" && stride == 8);
}

// Reads as far as the counts of version 2.2, which is the one that glTF allows.
Status check_draco_size(draco::DecoderBuffer buffer, std::uint64_t most_triangles) {
  std::array<char, 5> magic = {};
  std::array<std::uint8_t, 4> header = {};  // major, minor, kind, method
  std::uint16_t flags = 0;
  if (!buffer.Decode(&magic) || !buffer.Decode(&header) || !buffer.Decode(&flags) || header[0] != 2 || header[1] != 2 ||
      header[2] != draco::TRIANGULAR_MESH) {
    return bad_input("it is not a Draco mesh of version 2.2");
  }
  draco::GeometryMetadata metadata;
  bool is_whole =
      (flags & METADATA_FLAG_MASK) == 0 || draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata);
  std::uint32_t triangles = 0;
  std::uint32_t points = 0;
  if (header[3] == draco::MESH_EDGEBREAKER_ENCODING) {
    std::uint8_t traversal = 0;
    is_whole = is_whole && buffer.Decode(&traversal) && draco::DecodeVarint(&points, &buffer) &&
               draco::DecodeVarint(&triangles, &buffer);
  } else {
    is_whole = is_whole && draco::DecodeVarint(&triangles, &buffer) && draco::DecodeVarint(&points, &buffer);
  }
  if (!is_whole) return bad_input("the Draco data ends inside its header");
  if (triangles <= most_triangles && points <= 3 * most_triangles) return {};
  return bad_input("the Draco data has ", triangles, " triangles and ", points, " points, where ", most_triangles,
                   " triangles are the most that it may have");
}

}  // namespace

Result<std::string> unpack_meshopt(const Json& extension, std::string_view buffer, std::uint64_t& bytes_left) {
  Fields fields;
  const std::uint64_t start = fields.count(extension, "byteOffset");
  const std::uint64_t length = fields.count(extension, "byteLength");
  const std::uint32_t count = fields.count(extension, "count");
  const std::uint32_t stride = fields.count(extension, "byteStride");
  COVEY_TRY(fields.status());
  const std::string_view mode = text_of(extension, "mode");
  const std::string_view filter = text_of(extension, "filter");
  if (start + length > buffer.size()) return bad_input("its meshopt data runs past the end of its buffer");
  if (!fits_meshopt(mode, filter, count, stride)) {
    return bad_input("meshopt's mode ", in_quotes(mode), " and filter ", in_quotes(filter), " do not fit ", count,
                     " elements of ", stride, " bytes");
  }
  const std::uint64_t size = std::uint64_t{count} * stride;
  if (size > std::min(bytes_left, kGreatestMeshoptRatio * length))
    return bad_input("its meshopt data would unpack to ", size, " bytes, which is over the limit");
  bytes_left -= size;

  std::string bytes(static_cast<std::size_t>(size), '\0');
  int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) = meshopt_decodeVertexBuffer;
  if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
  if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
  const auto* packed = reinterpret_cast<const unsigned char*>(buffer.data() + start);
  if (decode(bytes.data(), count, stride, packed, static_cast<std::size_t>(length)) != 0)
    return bad_input("its meshopt data is damaged, or newer than EXT_meshopt_compression");
  if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
  return bytes;
}

struct DracoMesh::Decoded {
  draco::Mesh mesh;
};

Result<DracoMesh> DracoMesh::unpack(std::string_view bytes, std::uint64_t most_triangles) {
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  COVEY_TRY(check_draco_size(buffer, most_triangles));
  DracoMesh unpacked;
  unpacked.decoded_ = std::make_shared<Decoded>();
  const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &unpacked.decoded_->mesh);
  if (!status.ok()) return bad_input("the Draco data is damaged: ", status.error_msg());
  return unpacked;
}

Vector<double> DracoMesh::indices() const {
  Vector<double> indices;
  for (draco::FaceIndex face(0); face < decoded_->mesh.num_faces(); ++face) {
    for (const draco::PointIndex& corner : decoded_->mesh.face(face)) indices.push_back(corner.value());
  }
  return indices;
}

Result<Vector<double>> DracoMesh::attribute(std::uint32_t id, std::uint32_t width, bool normalized) const {
  const draco::PointAttribute* found = decoded_->mesh.GetAttributeByUniqueId(id);
  if (found == nullptr || found->num_components() != width)
    return bad_input("the Draco data has no attribute ", id, " of ", width, " numbers");
  // Draco scales whole numbers itself if the encoder was told that they are normalized.
  const int bits = 8 * draco::DataTypeLength(found->data_type());
  const bool is_signed = found->data_type() == draco::DT_INT8 || found->data_type() == draco::DT_INT16;
  const double one =
      normalized && !found->normalized() && bits <= 16 ? std::ldexp(1.0, bits - (is_signed ? 1 : 0)) - 1 : 1;
  Vector<double> values(std::size_t{decoded_->mesh.num_points()} * width);
  for (draco::PointIndex point(0); point < decoded_->mesh.num_points(); ++point) {
    const bool is_mapped = found->is_mapping_identity() || point.value() < found->indices_map_size();
    if (!is_mapped || found->mapped_index(point).value() >= found->size() ||
        !found->ConvertValue(found->mapped_index(point), &values[std::size_t{point.value()} * width])) {
      return bad_input("the Draco data has no value for point ", point.value());
    }
  }
  for (double& value : values) value /= one;
  return values;
}

}  // namespace covey::levels
