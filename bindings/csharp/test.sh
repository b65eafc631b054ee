#!/usr/bin/env bash
# Checks that the generated binding is current, then runs its tests and sample under Mono: test.sh [BUILD_FOLDER]
set -euo pipefail
build=$(realpath "${1:-build}")
cd "$(dirname "$0")"

cp -rT Covey/Generated "$build/csharp-before"
python3 -B generate.py
diff -r "$build/csharp-before" Covey/Generated || { echo "The binding was out of date: commit it." && exit 1; }

compile() { mcs -nologo -langversion:7 -warnaserror -optimize "$@"; }
compile -unsafe -target:library -define:COVEY_STATIC -out:"$build/Covey.dll" Covey/*.cs Covey/Generated/*.cs # no spans
compile -unsafe -target:library -langversion:7.2 -define:COVEY_SPANS -out:"$build/Covey.dll" Covey/*.cs Covey/Generated/*.cs
compile -langversion:7.2 -reference:"$build/Covey.dll" -out:"$build/CoveyTests.exe" Tests/*Tests.cs
compile -reference:"$build/Covey.dll" -out:"$build/CoveyMismatch.exe" Tests/Mismatch.cs
compile -reference:"$build/Covey.dll" -out:"$build/CoveySample.exe" ../../examples/csharp/*.cs
python3 -B Tests/layouts.py | cc -x c -std=c99 -I ../../include -o "$build/csharp-layouts" -
"$build/csharp-layouts" >"$build/csharp-layouts.txt"
mono "$build/CoveyTests.exe" "$build/csharp-layouts.txt" ../../examples/yard.map
mono "$build/CoveySample.exe"

# Runs the binding beside a fake library: beside_fake "COMPILER FLAGS" [WORDS OF THE REFUSAL]
beside_fake() {
  local folder=$build/csharp-fake
  mkdir -p "$folder"
  cp "$build/Covey.dll" "$build/CoveyMismatch.exe" "$folder"
  cc -std=c99 -shared -fPIC -I ../../include $1 Tests/fake_library.c -o "$folder/libcovey_c.so"
  mono "$folder/CoveyMismatch.exe" "${@:2}"
}
beside_fake "" "has no covey_version"
beside_fake "-DABI_SHIFT=-1 -DMINOR_SHIFT=0" "whose structs differ"
beside_fake "-DABI_SHIFT=0 -DMINOR_SHIFT=-1" "which is older"
beside_fake "-DABI_SHIFT=1 -DMINOR_SHIFT=1"
echo "C#: three libraries that do not match are refused, and a newer one that does is taken"
