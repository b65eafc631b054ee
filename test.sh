#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")"

scripts/install-packages.sh build test
cmake --preset test "$@"
cmake --build --preset test --parallel "$(nproc)"
ctest --preset test --parallel "$(nproc)"
