/* Covey's C API (C99). It mirrors the C++ headers, which give the meaning, unit and default of every field.
 *
 * - Start each definition from its covey_default_ function.
 * - A call that can fail returns a status, and takes a last argument `error` for the message. Only `error` may be null.
 *   A call that fails changes nothing, and leaves its answer as it was.
 * - Covey copies what it is given. An answer that holds arrays or text points into the CoveyStore of that call.
 * - Handles may be destroyed in any order. Destroying null does nothing.
 * - Any number of threads may pass a handle as const at once. Meanwhile one thread may change a map's obstacles, areas
 *   and links. Otherwise a call needs its handles to itself.
 *
 * How it grows, so that a program of any release compiles unchanged, and runs with a newer covey_c as it was built:
 * - Nothing is removed or renamed, and no function, field or constant changes its type or value.
 * - A new field goes last in its struct, and all zeros there means what happened before it existed.
 * - A struct that grows raises COVEY_ABI_VERSION. Each function that passes it gets a new symbol (see c/symbols.h), and
 *   covey_c keeps the old symbol, which takes the struct as it was. A struct that a callback is given never grows.
 * - Enums gain values, so be ready for an answer to hold one that you do not know. */
#ifndef COVEY_COVEY_H
#define COVEY_COVEY_H

#include "covey/allocator.h"
#include "covey/c/files.h"
#include "covey/c/map.h"
#include "covey/c/perception.h"
#include "covey/c/queries.h"
#include "covey/c/replay.h"
#include "covey/c/types.h"
#include "covey/c/version.h"
#include "covey/c/world.h"

#endif
