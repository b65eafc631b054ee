#!/usr/bin/env bash
# Checks that the generated binding is current, then runs its tests and sample under Mono: test.sh [BUILD_FOLDER]
set -euo pipefail
build=$(realpath "${1:-build}")
cd "$(dirname "$0")"

cp -rT Covey/Generated "$build/csharp-before"
python3 -B generate.py
diff -r "$build/csharp-before" Covey/Generated || { echo "The binding was out of date: commit it." && exit 1; }

compile() { mcs -nologo -langversion:7 -warnaserror -optimize "$@"; }
compile -unsafe -target:library -out:"$build/Covey.dll" Covey/*.cs Covey/Generated/*.cs
compile -reference:"$build/Covey.dll" -out:"$build/CoveyTests.exe" Tests/*.cs
compile -reference:"$build/Covey.dll" -out:"$build/CoveySample.exe" ../../examples/csharp/*.cs
python3 -B Tests/layouts.py | cc -x c -std=c99 -I ../../include -o "$build/csharp-layouts" -
"$build/csharp-layouts" >"$build/csharp-layouts.txt"
mono "$build/CoveyTests.exe" "$build/csharp-layouts.txt" ../../examples/yard.map
mono "$build/CoveySample.exe"
