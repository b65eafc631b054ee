#!/usr/bin/env bash
# Makes the NuGet package and the Unity package in build-packages/, with native libraries for Linux and Windows.
set -euo pipefail
cd "$(dirname "$0")/.."

out=$PWD/build-packages
version=$(sed -n 's/^project(covey VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
dotnet=$(scripts/conda-program.sh dotnet-sdk=8 lib/dotnet/dotnet)
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
scripts/build-standalone.sh linux
scripts/build-standalone.sh windows
rm -rf "$out"
mkdir -p "$out/native"
strip --strip-unneeded build-linux/libcovey_c.so -o "$out/native/libcovey_c.so"
x86_64-w64-mingw32-strip --strip-unneeded build-windows/covey_c.dll -o "$out/native/covey_c.dll"
cp build-windows/THIRD-PARTY-NOTICES.txt "$out/native"

# It depends on no other package, so it needs no feed.
"$dotnet" pack bindings/csharp/Covey.csproj -v quiet --disable-build-servers --source "$out" --artifacts-path "$out/work" \
  -p:Version="$version" -o "$out"

unity=$out/dev.covey
bindings/unity/lay_out.sh "$unity" "$version"
mkdir -p "$unity/Plugins/x86_64"
cp "$out"/native/*covey_c.* "$unity/Plugins/x86_64"
cp "$out/native/THIRD-PARTY-NOTICES.txt" "$unity"
rm -r "$out/work" "$out/native"
ls -d "$out"/*
