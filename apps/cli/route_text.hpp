// Routes and their scores as JSON and as tables. A piece of JSON here is a run of keys, with no braces round it.
#pragma once

#include "console.hpp"
#include "covey/route.hpp"

namespace covey::cli {

std::string failure_json(const Error& error);
// Starts with a comma, and is empty for no link.
std::string link_json(const Map& map, LinkId link);
std::string waypoints_json(const Map& map, const Vector<Waypoint>& waypoints);
std::string score_json(const RouteScore& score, const Vector<Threat>& threats);

void print_legs(const Route& route);
void print_threats(const RouteScore& score, const Vector<Threat>& threats);

// Keeps the first error, but lets bad input outrank a missing route, as their exit codes do.
void keep_worst(Status& outcome, const Error& error);

}  // namespace covey::cli
