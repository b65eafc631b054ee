// What the manual's C++ samples take for granted. They are compiled after it, each as the body of a function.
#pragma once

#include <covey/covey.hpp>
#include <covey/level_file.hpp>
#include <covey/recast.hpp>
#include <covey/thread_pool.hpp>
#include <thread>

extern covey::Level level;
extern covey::Map map;
extern covey::World world;
extern covey::ThreadPool pool;
extern covey::PathSearch search;
extern covey::PathRequest request;
extern covey::LevelChange breach;
extern covey::TriangleMesh mesh, wall_with_a_hole;
extern covey::Box3 round_the_wall;
extern covey::Ring outline, cloud, puddle;
extern covey::Vec3 from, to, post, feet, last_seen, where_it_landed, gate;
extern covey::Vec2 player, velocity, last_velocity;
extern covey::Vector<covey::Vec3> places;
extern covey::Vector<covey::Obstacle> walls;
extern covey::Vector<covey::Threat> guards;
extern covey::Vector<covey::Observer> searchers;
extern covey::AgentId agent;
extern covey::ThreatId gun;
extern covey::Body drone;
extern covey::Flight band;
extern double seconds;
extern std::uint32_t far_away;

struct Animation {
  double progress() const;
  bool has_ended() const;
};
extern Animation animation;

void need(const covey::Status& status);
void report(const covey::String& message);
void go_to(covey::Vec3 point);
void react(const covey::Notice& notice);
void use(const covey::Status& status, const covey::Path& path);
void use(covey::RequestId id, const covey::Result<covey::Path>& path);
void store(std::uint32_t region, std::span<const std::uint8_t> bytes);
void store_map(std::span<const std::uint8_t> bytes);
covey::Vector<std::uint8_t> fetch(std::uint32_t region);
