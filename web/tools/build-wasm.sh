#!/usr/bin/env bash
# Compiles the core to build-wasm/module.mjs. Takes Emscripten from the PATH, or else from the conda-forge environment
# in COVEY_EMSCRIPTEN, which micromamba makes if it is not there.
set -euo pipefail
cd "$(dirname "$0")/../.."

with_emscripten=()
if ! command -v emcmake >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "Put Emscripten 3.1.58 on the PATH, or install micromamba so that this script can fetch it." >&2
    exit 1
  fi
  prefix=${COVEY_EMSCRIPTEN:-${XDG_CACHE_HOME:-$HOME/.cache}/covey/emscripten}
  [[ -x $prefix/bin/emcmake ]] || micromamba create -y -q -p "$prefix" -c conda-forge emscripten=3.1.58
  with_emscripten=(micromamba run -p "$prefix")
fi

[[ -f build-wasm/build.ninja ]] ||
  "${with_emscripten[@]}" emcmake cmake -S web/wasm -B build-wasm -G Ninja -DCMAKE_BUILD_TYPE=Release
"${with_emscripten[@]}" cmake --build build-wasm --parallel "$(nproc)"
