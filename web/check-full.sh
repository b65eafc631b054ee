#!/usr/bin/env bash
# Builds the WebAssembly, and tests its traces, the npm package, the playground and the manual: check-full.sh [PROGRAM].
set -euo pipefail
COVEY_PROGRAM=$(realpath -e "${1:-$(dirname "$0")/../build/covey}")
export COVEY_PROGRAM
cd "$(dirname "$0")"

tools/install.sh browser
./build.sh
npm run --silent test:full
