#!/usr/bin/env bash
# Builds the manual as a static site in web/dist/manual. It needs neither Emscripten nor a build of Covey.
set -euo pipefail
cd "$(dirname "$0")"

tools/install.sh
npm run --silent build:manual
