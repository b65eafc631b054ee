// Stores flying flocks in snapshots, and checks what is read back.
#include "base/errors.hpp"
#include "flight/flights.hpp"
#include "map/map_storage.hpp"

namespace covey {

struct StoredAirSearch {
  std::uint32_t group = kNone, agent = kNone, stop = kNone;
  double begun_at = 0;
  Bytes map;  // from save_edits
  AirQuery query;
};

template <class Archive> void fields(Archive& archive, Like<StoredAirSearch> auto& search) {
  archive("group", search.group);
  archive("agent", search.agent);
  archive("stop", search.stop);
  archive("begun_at", search.begun_at);
  archive("map", search.map);
  archive("query", search.query);
}

template <class Archive> void fields(Archive& archive, Like<AirWay> auto& way) {
  archive("serial", way.serial);
  archive("stop", way.stop);
  archive("goal", way.goal);
  archive("made_at", way.made_at);
  archive("reaches_goal", way.reaches_goal);
  archive("points", way.points);
}

template <class Archive> void fields(Archive& archive, Like<AirFlock> auto& flock) {
  archive("aim", flock.aim);
  archive("landing", flock.landing);
  archive("settled_goal", flock.settled_goal);
  archive("middle", flock.middle);
  archive("course", flock.course);
  archive("scare", flock.scare);
  archive("is_scared", flock.is_scared);
  archive("scared_until", flock.scared_until);
  archive("ways", flock.ways);
  archive("last_serial", flock.last_serial);
  archive("threats_revision", flock.threats_revision);
  archive("map_changed_at", flock.map_changed_at);
  archive("threats_changed_at", flock.threats_changed_at);
  archive("told_unreachable", flock.told_unreachable);
}

namespace {

// They are those of the members of each flying group in turn.
template <class Archive> void progress_columns(Archive& archive, Like<Vector<FlyerProgress>> auto& members) {
  archive.column("way", members, &FlyerProgress::way);
  archive.column("next", members, &FlyerProgress::next);
  archive.column("wall", members, &FlyerProgress::wall);
  archive.column("wall_gap", members, &FlyerProgress::wall_gap);
  archive.column("wanted_y", members, &FlyerProgress::wanted_y);
  archive.column("has_spot", members, &FlyerProgress::has_spot);
  archive.column("trapped", members, &FlyerProgress::trapped);
}

Status check_air_flock(const AirFlock& flock) {
  for (const Vec3 point : {flock.aim, flock.landing, flock.settled_goal, flock.middle, flock.scare})
    COVEY_TRY(check_point("a flying flock's point", point));
  COVEY_TRY(check_range("a flying flock's course", length(flock.course), 0, 2));
  COVEY_TRY(check_range("a flying flock's count of ways", flock.last_serial, 0, 4e9));
  std::uint32_t serial = 0;
  for (const AirWay& way : flock.ways) {
    if (way.serial <= serial || way.serial > flock.last_serial || way.points.empty())
      return bad_input("a way through the air cannot be");
    serial = way.serial;
    COVEY_TRY(check_point("the goal of a way through the air", way.goal));
    for (const Vec3 point : way.points) COVEY_TRY(check_point("a way through the air", point));
  }
  return {};
}

Status check_air_query(const MapVersion& map, AirQuery& query) {
  COVEY_TRY(check_point("an air search's start", query.start));
  COVEY_TRY(check_point("an air search's goal", query.goal));
  COVEY_TRY(validate(query.body));
  COVEY_TRY(check_range("an air search's band", query.flight.low, -2 * kMaxCoordinate, query.flight.high));
  COVEY_TRY(check_range("an air search's band", query.flight.high, query.flight.low, 2 * kMaxCoordinate));
  COVEY_TRY(check_range("an air search's surface", query.flight.surface, -kMaxFlightHeight, kUnlimited));
  COVEY_TRY(check_range("an air search's climb", query.flight.climb, 1, 90));
  COVEY_TRY(check_range("an air search's margin", query.margin, 0, 100));
  COVEY_TRY(check_range("an air search's caution", query.caution, 0, kMaxCaution));
  return settle_all(map, query.threats);
}

}  // namespace

void Flights::save(RecordWriter& writer) const {
  Vector<AirFlock> flocks;
  Vector<FlyerProgress> members;
  Vector<StoredAirSearch> searches;
  for (const std::uint32_t group : groups_) {
    flocks.push_back(flocks_[group]);
    bodies_.for_each_member(group, [&](std::uint32_t agent) { members.push_back(progress_[agent]); });
    if (const AirSearch* search = planner_.begun(group)) {
      searches.push_back({group, search->agent, search->stop, search->begun_at, save_edits(*search->job.version()),
                          search->job.query});
    }
  }
  writer("flocks", flocks);
  progress_columns(writer, std::as_const(members));
  writer("newly_trapped", newly_trapped_);
  writer("searches", searches);
}

Status Flights::load(RecordReader& reader, bool resume) {
  Vector<AirFlock> flocks;
  Vector<FlyerProgress> members;
  Vector<StoredAirSearch> searches;
  reader("flocks", flocks);
  progress_columns(reader, members);
  reader("newly_trapped", newly_trapped_);
  if (resume) reader("searches", searches);
  COVEY_TRY(reader.status());
  std::size_t member_count = 0;
  for (const std::uint32_t group : groups_) member_count += bodies_.group(group).members;
  if (flocks.size() != groups_.size() || members.size() != member_count)
    return bad_input("its flying flocks do not match its groups");
  for (const FlyerProgress& each : members)
    COVEY_TRY(check_range("a flyer's wall",
                          length(each.wall_normal()) + std::abs(each.wall_gap) + std::abs(each.wanted_y), 0, 1e9));
  for (const std::uint32_t agent : newly_trapped_) {
    if (!bodies_.holds(agent) || !flies(bodies_.agent(agent).group)) return bad_input("it has trapped no flyer");
  }

  auto next = members.begin();
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    COVEY_TRY(check_air_flock(flocks[i]));
    if (flocks[i].is_scared && !bodies_.group(groups_[i]).order.land) return bad_input("a flock is scared in the air");
    flocks_[groups_[i]] = std::move(flocks[i]);
    bodies_.for_each_member(groups_[i], [&](std::uint32_t agent) { progress_[agent] = *next++; });
  }
  for (StoredAirSearch& stored : searches) {
    if (!has_search(stored.group, false)) return bad_input("it has an air search that belongs to no flock");
    const Result<Shared<MapVersion>> map = load_edits(*bodies_.map(), stored.map, false);
    COVEY_TRY(map);
    COVEY_TRY(check_air_query(**map, stored.query));
    AirSearch& search = planner_.acquire(stored.group);
    search.agent = stored.agent;
    search.stop = stored.stop;
    search.begun_at = stored.begun_at;
    search.job.query = std::move(stored.query);
    search.job.begin(*map);
  }
  return {};
}

bool Flights::searches_are_in(const PlanningQueue& queue) const {
  return std::all_of(groups_.begin(), groups_.end(), [&](std::uint32_t group) {
    return planner_.begun(group) == nullptr || queue.has_begun({AirPlanner::kClient, group});
  });
}

}  // namespace covey
