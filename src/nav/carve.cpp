// A patch is one overlay of some joined triangles and the stamps on them. Each triangle is a shape in it, so a part of
// the overlay becomes a piece for each floor that it lies on.
#include "nav/carve.hpp"

#include "base/bytes.hpp"
#include "base/random.hpp"

namespace covey {
namespace {

constexpr double kWindowMargin = 1;  // metres, beyond the stamps' own

struct Touch {
  std::uint32_t triangle, stamp;  // the stamp may be kNone
  auto operator<=>(const Touch&) const = default;
};

Vector<Touch> find_touches(const NavMesh& mesh, std::span<const Stamp> stamps) {
  Vector<Touch> touches;
  Vector<std::uint32_t> near;
  for (std::uint32_t i = 0; i < count_of(stamps); ++i) {
    mesh.triangles_in(stamps[i].reach(), near);
    for (const std::uint32_t index : near) {
      const auto [low, high] = std::minmax({mesh.corner(index, 0).y, mesh.corner(index, 1).y, mesh.corner(index, 2).y});
      if (high >= stamps[i].bottom && low <= stamps[i].top) touches.push_back({index, i});
    }
  }
  return touches;
}

std::uint64_t hash_of(const Stamp& stamp) {
  const auto mix = [](std::uint64_t seed, auto values) {
    return hash_bytes({reinterpret_cast<const std::uint8_t*>(values.data()), values.size_bytes()}, seed);
  };
  const std::array<double, 3> numbers = {stamp.margin, stamp.bottom, stamp.top};
  std::uint64_t hash = mix(mix(stamp.water ? 1 : 0, stamp.outline), std::span(numbers));
  for (const Ring& hole : stamp.holes) hash = mix(hash, std::span(hole));
  return hash;
}

struct Cluster {
  Vector<std::uint32_t> triangles, stamps;  // each in rising order
};

// Groups the touched triangles by the edges that join them. `touches` is sorted.
Vector<Cluster> find_clusters(const NavMesh& mesh, std::span<const Touch> touches) {
  Vector<Cluster> clusters;
  Vector<bool> taken(touches.size());
  const auto take = [&](std::uint32_t triangle) {
    auto i = static_cast<std::size_t>(std::lower_bound(touches.begin(), touches.end(), Touch{triangle, 0}) -
                                      touches.begin());
    if (i == touches.size() || touches[i].triangle != triangle || taken[i]) return;
    clusters.back().triangles.push_back(triangle);
    for (; i < touches.size() && touches[i].triangle == triangle; ++i) {
      taken[i] = true;
      if (touches[i].stamp != kNone) clusters.back().stamps.push_back(touches[i].stamp);
    }
  };
  for (std::size_t seed = 0; seed < touches.size(); ++seed) {
    if (taken[seed]) continue;
    Cluster& cluster = clusters.emplace_back();
    take(touches[seed].triangle);
    for (std::size_t next = 0; next < cluster.triangles.size(); ++next) {
      for (const std::uint32_t beyond : mesh.triangle(cluster.triangles[next]).across) take(beyond);
    }
    std::sort(cluster.triangles.begin(), cluster.triangles.end());
    std::sort(cluster.stamps.begin(), cluster.stamps.end());
    cluster.stamps.erase(std::unique(cluster.stamps.begin(), cluster.stamps.end()), cluster.stamps.end());
  }
  return clusters;
}

class PatchMaker {
 public:
  PatchMaker(const NavMesh& mesh, const Cluster& cluster, std::span<const Stamp> all_stamps) : mesh_(mesh) {
    patch_.replaced = cluster.triangles;
    for (const std::uint32_t i : cluster.stamps) stamps_.push_back(all_stamps[i]);
  }

  Patch make(Vector<std::uint32_t>& missing) {
    double margin = 0;
    for (const Stamp& stamp : stamps_) margin = std::max(margin, stamp.margin);
    Overlay overlay(mesh_.origin(), grown(mesh_.bounds(), 2 * margin + kWindowMargin));
    for (const Stamp& stamp : stamps_) stamp.draw(overlay);
    for (const std::uint32_t index : patch_.replaced) {
      overlay.add_fill(
          std::array{flat(mesh_.corner(index, 0)), flat(mesh_.corner(index, 1)), flat(mesh_.corner(index, 2))});
    }
    Vector<std::uint32_t> shapes, starts;
    const Delaunay parts = overlay.resolve([&](std::uint32_t part, std::span<const std::uint32_t> inside) {
      starts.insert(starts.end(), {part, count_of(shapes), count_of(inside)});
      shapes.insert(shapes.end(), inside.begin(), inside.end());
    });
    layers_of_.resize(parts.triangle_count());
    for (std::size_t i = 0; i < starts.size(); i += 3) {
      add_pieces(parts, starts[i], std::span(shapes).subspan(starts[i + 1], starts[i + 2]));
    }
    for (std::uint32_t edge = 0; edge < 3 * parts.triangle_count(); ++edge) {
      if (parts.twin(edge) != kNone && edge < parts.twin(edge)) join_across(edge, parts.twin(edge));
    }
    find_seams(missing);
    return std::move(patch_);
  }

 private:
  // One floor of one part. It has no piece where a stamp stops bodies.
  struct Layer {
    std::uint32_t source, piece;
  };

  std::span<const Layer> layers(std::uint32_t part) const {
    return std::span(layers_).subspan(layers_of_[part].first, layers_of_[part].second);
  }

  void add_pieces(const Delaunay& parts, std::uint32_t part, std::span<const std::uint32_t> shapes) {
    const std::uint32_t first = count_of(layers_);
    for (const std::uint32_t shape : shapes) {
      if (shape < 2 * stamps_.size()) continue;
      const std::uint32_t source = patch_.replaced[shape - 2 * stamps_.size()];
      Piece piece = {.footing = mesh_.triangle(source).footing};
      for (std::uint32_t i = 0; i < 3; ++i) {
        piece.corners[i] = mesh_.point_in(source, from_grid(parts.start(3 * part + i), mesh_.origin())).position;
      }
      const double height = (piece.corners[0].y + piece.corners[1].y + piece.corners[2].y) / 3;
      const bool open = apply_stamps(stamps_, shapes, height, piece.footing);
      layers_.push_back({source, open ? count_of(patch_.pieces) : kNone});
      if (open) patch_.pieces.push_back(piece);
    }
    layers_of_[part] = {first, count_of(layers_) - first};
  }

  // Triangles that share only a corner come to share an edge where rounding has flattened a sliver between them.
  bool continues(const Layer& one, std::span<const Layer> ones, const Layer& other,
                 std::span<const Layer> others) const {
    if (one.source == other.source) return true;
    const auto has = [](std::span<const Layer> all, std::uint32_t source) {
      return std::any_of(all.begin(), all.end(), [&](const Layer& layer) { return layer.source == source; });
    };
    if (has(others, one.source) || has(ones, other.source)) return false;
    const auto &a = mesh_.triangle(one.source).corners, &b = mesh_.triangle(other.source).corners;
    return std::find_first_of(a.begin(), a.end(), b.begin(), b.end()) != a.end();
  }

  void join_across(std::uint32_t edge, std::uint32_t twin) {
    for (const Layer& one : layers(edge / 3)) {
      for (const Layer& other : layers(twin / 3)) {
        if (one.piece == kNone || other.piece == kNone) continue;
        std::uint32_t& there = patch_.pieces[one.piece].across[edge % 3];
        std::uint32_t& back = patch_.pieces[other.piece].across[twin % 3];
        if (there != kNone || back != kNone || !continues(one, layers(edge / 3), other, layers(twin / 3))) continue;
        there = other.piece;
        back = one.piece;
      }
    }
  }

  void find_seams(Vector<std::uint32_t>& missing) {
    const auto outside = [&](std::uint32_t index) {
      return index != kNone && !std::binary_search(patch_.replaced.begin(), patch_.replaced.end(), index);
    };
    Vector<std::pair<std::uint32_t, std::uint32_t>> sewn;
    for (const Layer& layer : layers_) {
      if (layer.piece == kNone) continue;
      const Piece& piece = patch_.pieces[layer.piece];
      const Triangle& source = mesh_.triangle(layer.source);
      for (std::uint32_t i = 0; i < 9; ++i) {
        const std::uint32_t own = i / 3, old = i % 3;
        if (piece.across[own] != kNone || flat(piece.corners[own]) != mesh_.spot(source.corners[old]) ||
            flat(piece.corners[after(own)]) != mesh_.spot(source.corners[after(old)]) || !outside(source.across[old])) {
          continue;
        }
        const std::uint32_t beyond = source.across[old];
        patch_.seams.push_back(
            {layer.piece, own, beyond, mesh_.triangle(beyond).corner_of(source.corners[after(old)])});
        sewn.emplace_back(layer.source, beyond);
      }
    }
    std::sort(sewn.begin(), sewn.end());
    for (const std::uint32_t index : patch_.replaced) {
      for (const std::uint32_t beyond : mesh_.triangle(index).across) {
        if (outside(beyond) && !std::binary_search(sewn.begin(), sewn.end(), std::pair(index, beyond))) {
          missing.push_back(beyond);
        }
      }
    }
  }

  const NavMesh& mesh_;
  Vector<Stamp> stamps_;
  Vector<Layer> layers_;
  Vector<std::pair<std::uint32_t, std::uint32_t>> layers_of_;  // each part's first layer, and their count
  Patch patch_;
};

}  // namespace

std::span<const Shared<Patch>> Carver::carve(const NavMesh& mesh, std::span<const Stamp> stamps) {
  Vector<std::uint64_t> hashes;
  for (const Stamp& stamp : stamps) hashes.push_back(hash_of(stamp));
  Vector<Touch> touches = find_touches(mesh, stamps);
  Vector<Outcome> used;
  const auto by_key = [](const Outcome& a, const Outcome& b) { return a.key < b.key; };
  while (true) {
    const std::size_t known = touches.size();
    std::sort(touches.begin(), touches.end());
    patches_.clear();
    for (const Cluster& cluster : find_clusters(mesh, touches)) {
      Outcome outcome = {cluster.triangles.size()};
      for (const std::uint32_t index : cluster.triangles) outcome.key = mix_seed(outcome.key, index);
      for (const std::uint32_t i : cluster.stamps) outcome.key = mix_seed(outcome.key, hashes[i]);
      const auto old = std::lower_bound(outcomes_.begin(), outcomes_.end(), outcome, by_key);
      if (old != outcomes_.end() && old->key == outcome.key) {
        outcome = *old;
      } else {
        outcome.patch = share(PatchMaker(mesh, cluster, stamps).make(outcome.missing));
      }
      for (const std::uint32_t index : outcome.missing) touches.push_back({index, kNone});
      patches_.push_back(outcome.patch);
      used.push_back(std::move(outcome));
    }
    if (known == touches.size()) break;
    outcomes_.insert(outcomes_.end(), used.begin(), used.end());
    std::sort(outcomes_.begin(), outcomes_.end(), by_key);
  }
  outcomes_ = std::move(used);
  std::sort(outcomes_.begin(), outcomes_.end(), by_key);
  return patches_;
}

}  // namespace covey
