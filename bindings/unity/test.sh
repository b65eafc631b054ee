#!/usr/bin/env bash
# Runs the Unity package's logic and components under Mono, with a stand-in for the engine: test.sh [BUILD_FOLDER]
set -euo pipefail
build=$(realpath "${1:-build}")
cd "$(dirname "$0")"

rm -rf "$build/unity"
./lay_out.sh "$build/unity" 0.0.0
mcs -nologo -langversion:7.2 -warnaserror -unsafe -define:UNITY_2021_2_OR_NEWER -recurse:"$build/unity/*.cs" Tests/*.cs \
  ../../examples/unity/*.cs -out:"$build/CoveyUnityTests.exe"
mono "$build/CoveyUnityTests.exe"
