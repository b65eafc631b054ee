// Checks a group's steering, and turns it into the kernel's terms.
#pragma once

#include "body/group_state.hpp"
#include "flock/kernels.hpp"

namespace covey {

Status validate(const Steering& steering);
GroupParameters parameters_of(const GroupState& group, bool aloft = false);

bool forms_files(const Steering& steering);
// How far from the middle of a roaming flock a member is only when it has strayed.
double straying_metres(const GroupState& group);

}  // namespace covey
