// Reads the vertices and faces of a Wavefront OBJ file.
#include "base/errors.hpp"
#include "io/levels/formats.hpp"
#include "io/levels/name_filter.hpp"
#include "io/levels/text.hpp"
#include "level/faces.hpp"

namespace covey::levels {
namespace {

Status read_vertex(std::string_view rest, TriangleMesh& mesh) {
  Vec3 vertex;
  for (double* part : {&vertex.x, &vertex.y, &vertex.z}) {
    const std::string_view word = take_word(rest);
    if (word.empty()) return bad_input("a vertex needs three numbers");
    const auto number = number_in<double>(word);
    if (!number) return bad_input(in_quotes(word), " is not a number, such as -1.5");
    *part = *number;
  }
  mesh.vertices.push_back(vertex);
  return check_point("v", vertex);
}

Status read_face(std::string_view rest, TriangleMesh& mesh) {
  Vector<std::uint32_t> corners;
  const auto known = static_cast<std::int64_t>(mesh.vertices.size());
  for (std::string_view word; !(word = take_word(rest)).empty();) {
    const auto number = number_in<std::int64_t>(word.substr(0, word.find('/')));
    if (!number) return bad_input(in_quotes(word), " is not the number of a vertex");
    if (*number == 0 || *number > known || *number < -known) {
      return bad_input("the face uses vertex ", *number, ", but ", known, " come before it, and they count from 1");
    }
    corners.push_back(static_cast<std::uint32_t>(*number > 0 ? *number - 1 : known + *number));
  }
  if (corners.size() < 3 || corners.size() > kMaxFaceCorners) {
    return bad_input("a face has 3 to ", kMaxFaceCorners, " corners, not ", corners.size());
  }
  add_face(mesh, corners);
  return {};
}

// A face may be in several groups at once.
NameFilter::Verdict judge_groups(std::string_view names, NameFilter::Verdict verdict, NameFilter& filter) {
  for (std::string_view name; !(name = take_word(names)).empty();) verdict = filter.judge(name, verdict);
  return verdict;
}

}  // namespace

Result<TriangleMesh> parse_obj(std::string_view text, const LevelOptions& options) {
  TriangleMesh mesh;
  Lines lines(without_byte_order_mark(text));
  std::string statement;
  NameFilter filter(options);
  NameFilter::Verdict of_object = NameFilter::Verdict::unnamed;
  NameFilter::Verdict of_group = of_object;
  std::uint64_t left_out = 0;
  while (const auto line = lines.next()) {
    statement += trimmed(line->substr(0, line->find('#')));
    if (statement.ends_with('\\') && lines.bytes_left() > 0) {
      statement.back() = ' ';
      continue;
    }
    std::string_view rest = statement;
    const std::string key = lower_case(take_word(rest));
    Status read;
    if (key == "v") read = read_vertex(rest, mesh);
    if (key == "f" && filter.keeps(of_group)) read = read_face(rest, mesh);
    if (key == "f" && !filter.keeps(of_group)) ++left_out;
    if (key == "o") of_group = of_object = filter.judge(trimmed(rest));
    if (key == "g") of_group = judge_groups(rest, of_object, filter);
    if (key == "surf" || key == "call")
      read = bad_input(in_quotes(key), " cannot be read; export the model as polygons, in one file");
    // An odd character would otherwise hide a vertex, and shift every later face.
    if (std::any_of(key.begin(), key.end(), [](char c) { return c != '\x1A' && (c < ' ' || c > '~'); })) {
      read = bad_input(in_quotes(key), " has a character that is not printable ASCII");
    }
    if (std::max(mesh.triangles.size(), mesh.vertices.size()) > kMaxTriangles) {
      read = too_large();
    }
    if (!read) return inside(read.error(), "line ", lines.number(), ": ");
    statement.clear();
  }
  COVEY_TRY(filter.status());
  count(options, "solid", "triangles", mesh.triangles.size());
  count(options, "nothing", "faces left out by name", left_out);
  return mesh;
}

}  // namespace covey::levels
