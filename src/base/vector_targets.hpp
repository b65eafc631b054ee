// Include it before Highway. It leaves out the instruction sets that Covey cannot use.
#pragma once

#ifndef HWY_DISABLED_TARGETS
// Vectors of unknown size cannot be members of a struct, and the oldest sets are not worth their code.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#endif

// 32-bit Arm's vector unit only approximates division and square roots, and drops very small numbers.
#if (defined(__arm__) || defined(_M_ARM)) && !defined(HWY_COMPILE_ONLY_SCALAR)
#undef HWY_COMPILE_ONLY_STATIC
#define HWY_COMPILE_ONLY_SCALAR
#endif
