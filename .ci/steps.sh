# What .ci/run and .ci/full share. Each defines its checks as functions named check_NAME.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export CTEST_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL
report=()

skip() { report+=("SKIPPED: $*"); }

# Runs the named checks in order, and stops at the first that fails.
run_checks() {
  local name began
  for name in "$@"; do
    echo "== $name"
    began=$SECONDS
    "check_$name"
    report+=("$name: $((SECONDS - began)) s")
  done
  printf '%s\n' "== done" "${report[@]}"
}
