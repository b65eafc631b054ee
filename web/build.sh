#!/usr/bin/env bash
# Builds the npm package in web/dist/package and the playground in web/dist/playground.
set -euo pipefail
cd "$(dirname "$0")"

tools/install.sh wasm
tools/build-wasm.sh
npm run --silent build:package
npm run --silent build:playground
