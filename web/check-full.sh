#!/usr/bin/env bash
# Builds the WebAssembly, and tests its traces, the npm package, the playground and the manual, and then every
# page in Firefox too: check-full.sh [PROGRAM].
set -euo pipefail
COVEY_PROGRAM=$(realpath -e "${1:-$(dirname "$0")/../build/covey}")
export COVEY_PROGRAM
cd "$(dirname "$0")"

tools/install.sh browser firefox
./build.sh
npm run --silent test:full
for tests in test:quick test:full; do COVEY_BROWSER=firefox xvfb-run -a npm run --silent $tests; done
