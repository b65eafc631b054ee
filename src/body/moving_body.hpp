// One body in a world.
#pragma once

#include "nav/nav_mesh.hpp"

namespace covey {

struct Float2 {
  float x = 0, z = 0;
};
inline Vec2 wide(Float2 v) { return {v.x, v.z}; }
inline Float2 narrow(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.z)}; }

// It is moved in memory at every step, so it holds only what every step reads.
struct MovingBody {
  enum Flag : std::uint32_t {
    anchored = 1,  // nothing pushes it
    placed = 2,    // the game has put it here, and it stays for one step
    on_link = 4,
    fresh = 8,        // it has not moved yet, so it may face any way
    game_moved = 16,  // see Mover::game

    // These belong to flocks.
    leader = 32,
    arrived = 64,
    resting = 128,     // it has stopped at or near its goal
    has_target = 256,  // `target` holds
    last_leg = 512,    // `target` is the end of its way
    stranded = 1024,   // it cannot reach its goal, and heads for the nearest point that it can
    needs_way = 2048,  // it is waiting for a search
    sees_link = 4096,  // `target` is the start of a link

    queued = 8192,           // the queue of a link told it where to go in the last step
    groundless = 16384,      // it is trapped because the level has no ground under it, and takes no part
    waits_turn = 32768,      // a narrow passage held it up in the last step
    behind_settled = 65536,  // a flockmate that has settled stood right ahead of it in the last step

    // These hold only within a step.
    waited_turn = 131072,  // `waits_turn`, as it was when the step began
    has_halted = 262144,   // it has come to rest short of its goal

    flying = 524288,  // it is part of a Flyer, and on no triangle
  };

  Vec2 place;
  float y = 0;
  std::uint32_t triangle = kNone;  // on a link, that of the landing
  Float2 velocity;
  Float2 heading = {1, 0};
  Float2 wish;          // its velocity before avoidance corrects it
  Float2 target;        // the point that a flock's member heads for, from the level's origin; or Drive::aim
  float speed = 0;      // along its heading; for a squad's member, the top speed asked of it
  float clearance = 0;  // no wall is nearer
  std::uint32_t agent = kNone;
  std::uint32_t group = kNone;  // kNone once it is removed
  std::uint32_t leg = 0;        // which of its flock's stops it heads for
  std::uint32_t flags : 20 = fresh;
  std::uint32_t stalled : 12 = 0;  // milliseconds for which it has got no nearer to its goal

  bool is(Flag flag) const { return (flags & flag) != 0; }
  void set(Flag flag, bool on) { flags = on ? flags | flag : flags & ~flag; }
  // An obstacle, or a change to the level, has left it no ground to stand on.
  bool is_trapped() const { return triangle == kNone && (flags & (on_link | flying)) == 0; }
  // Neither steering nor avoidance moves it in this step.
  bool is_held() const { return (flags & (placed | on_link)) != 0 || triangle == kNone; }
  MeshPoint point() const { return {at_height(place, y), triangle}; }
  void put(MeshPoint at) {
    place = flat(at.position);
    y = static_cast<float>(at.position.y);
    triangle = at.triangle;
  }
};
static_assert(sizeof(MovingBody) == 80);

// A body in the air or under water. Its place and `y` are its centre, and its directions are as seen from above.
struct Flyer {
  MovingBody body;
  float rise = 0;  // the sine of its pitch
  float velocity_y = 0;
  float target_y = 0;
  float lean = 0;  // the tangent of its bank

  Vec3 position() const { return at_height(body.place, body.y); }
  Vec3 velocity() const { return at_height(wide(body.velocity), velocity_y); }
  Vec3 heading() const { return at_height(wide(body.heading) * std::sqrt(1 - rise * rise), rise); }
  void put(Vec3 centre) {
    body.put({centre});
    body.clearance = 0;
  }
};
static_assert(sizeof(Flyer) == 96);

inline const MovingBody& body_of(const MovingBody& body) { return body; }
inline const MovingBody& body_of(const Flyer& flyer) { return flyer.body; }

}  // namespace covey
