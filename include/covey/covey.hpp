// The whole C++ API. level_file.hpp, scene.hpp and thread_pool.hpp need covey::io, and recast.hpp covey::recast.
#pragma once

#include "covey/cover.hpp"
#include "covey/debug_draw.hpp"
#include "covey/level_file.hpp"
#include "covey/map.hpp"
#include "covey/path.hpp"
#include "covey/recast.hpp"
#include "covey/requests.hpp"
#include "covey/route.hpp"
#include "covey/scene.hpp"
#include "covey/thread_pool.hpp"
#include "covey/world.hpp"
