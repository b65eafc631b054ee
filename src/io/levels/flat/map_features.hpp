// The features of a street map, between reading them and making a level of them.
#pragma once

#include "io/levels/flat/osm_tags.hpp"

namespace covey::levels {

struct MapFeature {
  Meaning meaning;
  Vector<Ring> rings;  // a polygon and its holes, or one line, or one point
};

// Turns the file's coordinates into metres, with north at -z, and returns the level's bounds.
Result<Box2> project(Vector<MapFeature>& features, const Json& crs, const LevelOptions& options);

Result<Level> level_of_features(const Vector<MapFeature>& features, Box2 bounds);

// The water on the right of the coastlines, with north up. Nothing if there are none.
std::optional<Obstacle> sea_of(Vector<Ring> coastlines, Box2 bounds);

}  // namespace covey::levels
