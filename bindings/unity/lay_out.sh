#!/usr/bin/env bash
# Writes the Unity package, less its native libraries: lay_out.sh FOLDER VERSION
set -euo pipefail
here=$(dirname "$0")

mkdir -p "$1/Runtime/Binding/Generated"
cp -r "$here"/Package/* "$here/../../LICENSE" "$1"
sed -i "s/@VERSION@/$2/" "$1/package.json"
cp "$here"/../csharp/Covey/*.{cs,asmdef} "$1/Runtime/Binding"
python3 -B "$here/../csharp/generate.py" --unity "$1/Runtime/Binding/Generated"
