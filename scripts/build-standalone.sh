#!/usr/bin/env bash
# Builds the program and the C library so that they need only the system's own libraries, in build-PLATFORM/:
#   build-standalone.sh linux|windows [CMAKE ARGUMENTS]
# It runs on Debian. What they link is built once from Debian's source packages, and kept in the user's cache.
set -euo pipefail
cd "$(dirname "$0")/.."

platform=${1:?give linux or windows}
source scripts/libraries.sh
build_libraries

cmake -S . -B "build-$platform" "${settings[@]}" -DCMAKE_UNITY_BUILD=ON -DCOVEY_BUILD_EXAMPLES=OFF "${@:2}"
cmake --build "build-$platform"
write_notices
