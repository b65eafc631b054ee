#!/usr/bin/env bash
# Builds the npm package in web/dist/package and the playground, with the manual inside it, in web/dist/playground.
# COVEY_SITE_PATH is where a server will put the playground, if that is not at /.
set -euo pipefail
cd "$(dirname "$0")"

tools/install.sh wasm
tools/build-wasm.sh
npm run --silent build:package
npm run --silent build:playground
npm run --silent build:manual -- dist/playground/manual "${COVEY_SITE_PATH:-/}manual/"
