#!/usr/bin/env bash
# Types, lint, the replay bundle, and the replay page in Chromium: check.sh [PROGRAM]. Needs no Emscripten.
set -euo pipefail
COVEY_PROGRAM=$(realpath -e "${1:-$(dirname "$0")/../build/covey}")
export COVEY_PROGRAM
cd "$(dirname "$0")"

tools/install.sh browser
npm run --silent lint
npm run --silent build:replay -- --check
npm run --silent test:quick
