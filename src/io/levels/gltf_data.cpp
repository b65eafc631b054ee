#include "io/levels/gltf_data.hpp"

#include <cstring>

#include "io/levels/flat/unpack.hpp"
#include "io/levels/gltf_compression.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

template <class T> T value_at(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

struct ComponentType {
  std::uint32_t code, size;
  double (*read)(const char* bytes);
  double one;  // when normalized
};

template <class T> constexpr ComponentType component(std::uint32_t code, double one) {
  return {code, sizeof(T), [](const char* bytes) { return static_cast<double>(value_at<T>(bytes)); }, one};
}

constexpr std::array kComponentTypes = {component<std::int8_t>(5120, 127),    component<std::uint8_t>(5121, 255),
                                        component<std::int16_t>(5122, 32767), component<std::uint16_t>(5123, 65535),
                                        component<std::uint32_t>(5125, 1),    component<float>(5126, 1)};

std::string without_percent_escapes(std::string_view uri) {
  std::string name;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    unsigned code = 0;
    const bool escape = uri[i] == '%' && i + 2 < uri.size() &&
                        std::from_chars(&uri[i + 1], &uri[i + 1] + 2, code, 16).ptr == &uri[i + 1] + 2;
    name += escape ? static_cast<char>(code) : uri[i];
    i += escape ? 2 : 0;
  }
  return name;
}

}  // namespace

Result<GltfChunks> split_glb(std::string_view bytes) {
  constexpr std::size_t kFileHeader = 12, kChunkHeader = 8;
  if (!bytes.starts_with("glTF")) return GltfChunks{bytes, {}};
  if (bytes.size() < kFileHeader) return bad_input("the GLB file ends inside its header");
  const auto version = value_at<std::uint32_t>(&bytes[4]), length = value_at<std::uint32_t>(&bytes[8]);
  if (version != 2) return bad_input("it is GLB version ", version, ", and only 2 can be read");
  if (length > bytes.size() || length < kFileHeader) {
    return bad_input("the GLB file has ", bytes.size(), " bytes, but its header says ", length);
  }
  GltfChunks chunks;
  for (bytes = bytes.substr(kFileHeader, length - kFileHeader); bytes.size() >= kChunkHeader;) {
    const auto size = value_at<std::uint32_t>(bytes.data());
    if (size > bytes.size() - kChunkHeader)
      return bad_input("a chunk of ", size, " bytes runs past the end of the GLB file");
    if (bytes.substr(4).starts_with("JSON")) chunks.json = bytes.substr(kChunkHeader, size);
    if (bytes.substr(4).starts_with("BIN")) chunks.binary = bytes.substr(kChunkHeader, size);
    bytes.remove_prefix(kChunkHeader + size);
  }
  return chunks;
}

Result<const Json*> gltf_entry(const Json& document, const char* list, const Json& index) {
  const Json& entries = member(document, list);
  const double place = index.is_number() ? index.get<double>() : -1;
  if (!entries.is_array() || place < 0 || place >= static_cast<double>(entries.size()) || place != std::floor(place)) {
    return bad_input(list, " has no entry ", shown(index));
  }
  return &entries[static_cast<std::size_t>(place)];
}

Result<std::string_view> GltfData::buffer(const Json& index) {
  const Result<const Json*> entry = gltf_entry(document_, "buffers", index);
  COVEY_TRY(entry);
  const std::string_view uri = text_of(**entry, "uri");
  if (uri.empty()) return binary_;
  if (!buffers_.contains(*entry)) {
    Result<std::string> bytes = bad_input(in_quotes(uri), " is neither embedded nor a file beside the model");
    if (uri.starts_with("data:")) {
      bytes = from_base64(uri.substr(uri.find(',') + 1));
    } else if (beside_ && uri.find("://") == std::string_view::npos) {
      bytes = beside_(without_percent_escapes(uri));
    }
    if (!bytes) return inside(bytes.error(), "buffers[", shown(index), "]: ");
    buffers_[*entry] = *std::move(bytes);
  }
  return std::string_view(buffers_[*entry]);
}

const Json& GltfData::accessor(const Json& index) const {
  static const Json none;
  const Result<const Json*> entry = gltf_entry(document_, "accessors", index);
  return entry ? **entry : none;
}

Result<std::string_view> GltfData::view(const Json& index) {
  const Result<const Json*> entry = gltf_entry(document_, "bufferViews", index);
  COVEY_TRY(entry);
  if (const auto known = buffers_.find(*entry); known != buffers_.end()) return std::string_view(known->second);
  const Json& newer = extension_of(**entry, "KHR_meshopt_compression");
  const Json& packed = newer.is_null() ? extension_of(**entry, "EXT_meshopt_compression") : newer;
  const Result<std::string_view> bytes = buffer(member(packed.is_null() ? **entry : packed, "buffer"));
  COVEY_TRY(bytes);
  if (!packed.is_null()) {
    Result<std::string> unpacked = unpack_meshopt(packed, *bytes, unpacked_bytes_left_);
    if (!unpacked) return inside(unpacked.error(), "bufferViews[", shown(index), "]: ");
    return std::string_view(buffers_[*entry] = *std::move(unpacked));
  }
  Fields fields;
  const std::uint64_t start = fields.count(**entry, "byteOffset"), length = fields.count(**entry, "byteLength");
  COVEY_TRY(fields.status());
  if (start + length > bytes->size())
    return bad_input("its view ends at byte ", start + length, " of a buffer of ", bytes->size());
  return bytes->substr(static_cast<std::size_t>(start), static_cast<std::size_t>(length));
}

Result<Vector<double>> GltfData::read(const Json& source, Layout layout) {
  const auto* type = std::find_if(kComponentTypes.data(), kComponentTypes.data() + kComponentTypes.size(),
                                  [&](const ComponentType& each) { return each.code == layout.type; });
  if (type == kComponentTypes.data() + kComponentTypes.size())
    return bad_input("componentType ", layout.type, " is not known");
  const Result<std::string_view> bytes = view(member(source, "bufferView"));
  COVEY_TRY(bytes);
  Fields fields;
  const Json& entry = **gltf_entry(document_, "bufferViews", member(source, "bufferView"));
  const std::uint64_t element = std::uint64_t{type->size} * layout.width;
  const std::uint64_t offset = fields.count(source, "byteOffset");
  const std::uint64_t stride = std::max<std::uint64_t>(fields.count(entry, "byteStride"), element);
  COVEY_TRY(fields.status());
  if (layout.count > 0 && offset + (layout.count - 1) * stride + element > bytes->size()) {
    return bad_input("its ", layout.count, " elements run past the end of its view");
  }
  Vector<double> values;
  for (std::uint64_t i = 0; i < std::uint64_t{layout.count} * layout.width; ++i) {
    const double value = type->read(bytes->data() + offset + i / layout.width * stride + i % layout.width * type->size);
    values.push_back(layout.normalized ? std::max(value / type->one, -1.0) : value);
  }
  return values;
}

Result<Vector<double>> GltfData::read_accessor(const Json& accessor, std::uint32_t width) {
  Fields fields;
  const Json& sparse = member(accessor, "sparse");
  Layout layout = {fields.count(accessor, "componentType"), fields.count(accessor, "count"), width,
                   member(accessor, "normalized") == true};
  const Layout places_layout = {fields.count(member(sparse, "indices"), "componentType"), fields.count(sparse, "count"),
                                1};
  COVEY_TRY(fields.status());
  const std::string wanted = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + std::to_string(width);
  if (text_of(accessor, "type") != wanted)
    return bad_input("type is ", shown(member(accessor, "type")), ", but must be ", wanted);
  const std::uint64_t size = std::uint64_t{std::max(layout.count, places_layout.count)} * width;
  if (size > std::min(4 * kMaxTriangles, numbers_left_)) return too_large();
  numbers_left_ -= size;
  // With no view, all that is not given sparsely is 0.
  Result<Vector<double>> values =
      accessor.contains("bufferView") ? read(accessor, layout) : Vector<double>(std::size_t{layout.count} * width);
  if (sparse.is_null()) return values;
  layout.count = places_layout.count;
  const Result<Vector<double>> places = read(member(sparse, "indices"), places_layout);
  const Result<Vector<double>> changes = read(member(sparse, "values"), layout);
  COVEY_TRY(values);
  COVEY_TRY(places);
  COVEY_TRY(changes);
  for (std::size_t i = 0; i < places->size(); ++i) {
    const double place = (*places)[i];
    if (!(place >= 0 && (place + 1) * width <= static_cast<double>(values->size())))
      return bad_input("sparse: it has no element ", place);
    std::copy_n(&(*changes)[i * width], width, &(*values)[static_cast<std::size_t>(place) * width]);
  }
  return values;
}

Result<Vector<double>> GltfData::numbers(const Json& index, std::uint32_t width) {
  const Result<const Json*> accessor = gltf_entry(document_, "accessors", index);
  COVEY_TRY(accessor);
  Result<Vector<double>> values = read_accessor(**accessor, width);
  if (!values) return inside(values.error(), "accessors[", shown(index), "]: ");
  return values;
}

}  // namespace covey::levels
