// Hub labels on the graph of corners that see each other along a tangent, after Du, Shen and Cheema (2023).
#include "nav/path_index.hpp"

#include <limits>

#include "base/bytes.hpp"
#include "base/errors.hpp"
#include "nav/hub_labels.hpp"
#include "nav/path_ground.hpp"

namespace covey {
namespace {

constexpr float kFar = std::numeric_limits<float>::infinity();

Graph tangent_graph(const NavMesh& mesh, const CornerSweep& sweep) {
  Vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
  Vector<CornerSweep::Window> windows;
  const auto corners = sweep.corners();
  for (std::uint32_t from = 0; from < count_of(corners); ++from) {
    sweep.look_from(mesh, corners[from], windows, [&](std::uint32_t to) {
      if (corners[from].tangent(corners[to].place - corners[from].place))
        pairs.insert(pairs.end(), {{from, to}, {to, from}});
    });
  }
  std::sort(pairs.begin(), pairs.end());
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  Graph graph;
  graph.starts.assign(corners.size() + 1, 0);
  for (const auto& [from, to] : pairs) {
    graph.arcs.push_back({to, distance(corners[from].place, corners[to].place)});
    ++graph.starts[from + 1];
  }
  for (std::size_t i = 1; i < graph.starts.size(); ++i) graph.starts[i] += graph.starts[i - 1];
  return graph;
}

}  // namespace

PathIndex PathIndex::build(const NavMesh& mesh, ProgressHook progress) {
  PathIndex index;
  if (!mesh.one_speed()) return index;
  index.sweep_ = CornerSweep(mesh);
  index.starts_.push_back(0);
  for (const Vector<HubLabel>& labels : label_hubs(tangent_graph(mesh, index.sweep_), progress)) {
    for (const HubLabel& label : labels) {
      index.labels_.push_back({label.hub, static_cast<float>(label.distance)});
      index.onward_.push_back(label.onward);
    }
    index.starts_.push_back(count_of(index.labels_));
  }
  return index;
}

std::uint32_t PathIndex::label_at(std::uint32_t corner, std::uint32_t hub) const {
  const auto labels = labels_of(corner);
  const auto found =
      std::partition_point(labels.begin(), labels.end(), [&](const Label& label) { return label.hub < hub; });
  if (found == labels.end() || found->hub != hub) return kNone;
  return starts_[corner] + static_cast<std::uint32_t>(found - labels.begin());
}

void PathIndex::find_ends(const NavMesh& mesh, MeshPoint from, Scratch& scratch, Vector<Scratch::Reach>& ends) const {
  const Vec2 eye = strictly_inside(mesh, from);
  ends.clear();
  const std::uint32_t triangles =
      sweep_.look_from(mesh, eye, from.triangle, scratch.windows, [&](std::uint32_t corner) {
        ends.push_back({static_cast<float>(distance(eye, sweep_.corners()[corner].place)), corner});
      });
  scratch.work += triangles / 10 + count_of(ends);
}

// Lists the corners from the best of the ends to the hub.
bool PathIndex::trace(std::span<const Scratch::Reach> ends, std::uint32_t hub, Vector<std::uint32_t>& corners) const {
  float least = kFar;
  std::uint32_t corner = kNone;
  for (const Scratch::Reach& end : ends) {
    const std::uint32_t label = end.distance < least ? label_at(end.corner, hub) : kNone;
    if (label == kNone || !(end.distance + labels_[label].distance < least)) continue;
    least = end.distance + labels_[label].distance;
    corner = end.corner;
  }
  // The checks matter only for an index from a forged file.
  for (corners.clear(); corner != kNone;) {
    const std::uint32_t label = label_at(corner, hub);
    if (label == kNone || corners.size() == starts_.size()) return false;
    corners.push_back(corner);
    corner = onward_[label];
  }
  return !corners.empty();
}

bool PathIndex::find(const NavMesh& mesh, MeshPoint start, MeshPoint goal, Scratch& scratch,
                     Vector<MeshPoint>& bends) const {
  scratch.work = 1;
  scratch.at_hub.resize(std::max(scratch.at_hub.size(), starts_.size()), kFar);
  float* at_hub = scratch.at_hub.data();
  auto& [firsts, lasts] = scratch.ends;
  find_ends(mesh, start, scratch, firsts);
  find_ends(mesh, goal, scratch, lasts);

  for (const auto [metres, corner] : firsts) {
    for (const Label& label : labels_of(corner))
      at_hub[label.hub] = std::min(at_hub[label.hub], metres + label.distance);
  }
  float least = kFar;
  std::uint32_t hub = kNone;
  for (const auto [metres, corner] : lasts) {
    float bound = least - metres;
    for (const Label& label : labels_of(corner)) {
      if (!(at_hub[label.hub] + label.distance < bound)) continue;
      bound = at_hub[label.hub] + label.distance;
      least = bound + metres;
      hub = label.hub;
    }
  }
  std::fill_n(at_hub, starts_.size(), kFar);

  const auto add = [&](std::uint32_t corner) {
    bends.push_back({mesh.vertices()[sweep_.corners()[corner].vertex], sweep_.corners()[corner].triangle});
  };
  if (hub == kNone || !trace(firsts, hub, scratch.tail)) return false;
  std::for_each(scratch.tail.begin(), scratch.tail.end(), add);
  if (!trace(lasts, hub, scratch.tail)) return false;
  std::for_each(scratch.tail.rbegin() + 1, scratch.tail.rend(), add);
  return true;
}

void PathIndex::save(ByteWriter& writer) const {
  writer.raw(starts_);
  writer.raw(labels_);
  writer.raw(onward_);
}

Result<PathIndex> PathIndex::load(const NavMesh& mesh, ByteReader& reader) {
  PathIndex index;
  reader.raw(index.starts_);
  reader.raw(index.labels_);
  reader.raw(index.onward_);
  if (index.empty()) return PathIndex();
  index.sweep_ = CornerSweep(mesh);
  const std::uint32_t count = count_of(index.sweep_.corners());
  const auto sound_label = [&](const Label& label) { return label.hub < count && label.distance >= 0; };
  const auto sound_corner = [&](std::uint32_t corner) { return corner < count || corner == kNone; };
  if (index.starts_.size() != count + 1ULL || !std::is_sorted(index.starts_.begin(), index.starts_.end()) ||
      index.starts_.back() != index.labels_.size() || index.onward_.size() != index.labels_.size() ||
      !std::all_of(index.labels_.begin(), index.labels_.end(), sound_label) ||
      !std::all_of(index.onward_.begin(), index.onward_.end(), sound_corner)) {
    return bad_input("its path index does not fit its mesh");
  }
  return index;
}

}  // namespace covey
