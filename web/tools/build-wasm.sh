#!/usr/bin/env bash
# Compiles the core to build-wasm/module.mjs. Takes Emscripten from the PATH, or else from the conda-forge environment
# in COVEY_EMSCRIPTEN, which micromamba makes if it is not there.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! command -v emcmake >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "Put Emscripten 3.1.58 on the PATH, or install micromamba so that this script can fetch it." >&2
    exit 1
  fi
  prefix=${COVEY_EMSCRIPTEN:-${XDG_CACHE_HOME:-$HOME/.cache}/covey/emscripten}
  [[ -x $prefix/bin/emcmake ]] || micromamba create -y -q -p "$prefix" -c conda-forge emscripten=3.1.58
  exec micromamba run -p "$prefix" web/tools/build-wasm.sh
fi

platform=wasm
source scripts/libraries.sh
build_libraries
cmake -S web/wasm -B build-wasm "${settings[@]}"
cmake --build build-wasm --parallel "$(nproc)"
write_notices /usr/share/doc/{libhwy,libfmt,nlohmann-json3}-dev/copyright web/node_modules/three/LICENSE
