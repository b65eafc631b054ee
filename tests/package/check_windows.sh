#!/usr/bin/env bash
# Runs the Windows build under Wine, beside the Linux program: check_windows.sh WINDOWS_BUILD LINUX_PROGRAM
set -euo pipefail
build=$(realpath "$1")
native=$(realpath "$2")
checkout=$(realpath "$(dirname "$0")/../..")
folder=$(mktemp -d)
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LC_ALL=C.UTF-8
trap 'wineserver -k; rm -rf "$folder"' EXIT
mkdir "$WINEPREFIX" "$folder/höhle-洞窟"
wine() { timeout 600 wine "$@"; }
# A program that starts while Wine is still setting itself up can wait for ever.
wine wineboot --init 2>/dev/null
wineserver -w
wineserver -p
cd "$folder/höhle-洞窟"

for program in "$build"/tests/*_test.exe; do
  wine "$program" --gtest_brief=1 >log.txt 2>&1 || { cat log.txt && false; }
  echo "$(basename "$program"): $(grep PASSED log.txt)"
done

# Names beyond ASCII: as arguments, as a scene's level, and as what is written and then replaced.
cp "$checkout/examples/yard.map" двор.map
for _ in 1 2; do wine "$build/covey.exe" bake двор.map -o 庭.covey >/dev/null; done
"$native" bake двор.map -o native.covey >/dev/null
cmp 庭.covey native.covey
echo '{"format": 1, "level": {"file": "庭.covey"}}' >szene-ü.json
wine "$build/covey.exe" bake "$PWD/szene-ü.json" --svg bild-ü.svg >/dev/null
grep -q szene-ü bild-ü.svg
for scene in streets stealth cave; do
  wine "$build/covey.exe" run "$checkout/examples/scenes/$scene.json" --seconds 20 --trace spur-ü.jsonl >/dev/null
  "$native" run "$checkout/examples/scenes/$scene.json" --seconds 20 --trace native.jsonl >/dev/null
  cmp spur-ü.jsonl native.jsonl
done

# A game's own build: <windows.h> before the C++ headers, and the C example against the DLL.
# MinGW's standard headers cannot take the macros min and max that Microsoft's <windows.h> has, so they come first.
{
  grep -rh '^#include <' "$checkout"/include/covey/*.hpp | sort -u
  printf '%s\n' '#include <windows.h>' '#define max(a, b) b' '#define min(a, b) a' '#include <covey/covey.hpp>'
} | x86_64-w64-mingw32-g++-posix -std=c++20 -fsyntax-only -Wall -Werror -I "$checkout/include" -x c++ -
cp "$build/covey_c.dll" .
x86_64-w64-mingw32-gcc-posix -std=c99 -I "$checkout/include" "$checkout/examples/squad.c" covey_c.dll -o squad.exe
wine squad.exe | tr -d '\r' | diff <("$(dirname "$native")/covey_squad") -
echo "Windows: the tests pass, and the program and the DLL give the bits of the Linux build"
