#!/usr/bin/env bash
# Installs those Debian 12 packages of the named sets that are missing: install-packages.sh build test
set -euo pipefail

declare -A sets=(
  [build]="g++ cmake ninja-build libhwy-dev libxxhash-dev nlohmann-json3-dev libcli11-dev libfmt-dev
           libpugixml-dev zlib1g-dev libzstd-dev libpng-dev libb64-dev libmeshoptimizer-dev libdraco-dev
           libfast-float-dev librecast-dev" # Recast and Detour are the benchmarks' peers
  [test]="libgtest-dev libgmock-dev"
  [ci]="git python3 clang clang-format clang-tidy libclang-rt-14-dev mono-mcs"
  [node]="nodejs npm"
  [browser]="chromium"
  [firefox]="firefox-esr xvfb xauth libgl1 libegl1 libgl1-mesa-dri libpci3"
  [wasm]="python3 cmake ninja-build libhwy-dev libxxhash-dev nlohmann-json3-dev libfmt-dev libfast-float-dev"
  [standalone]="cmake ninja-build libxxhash-dev libfast-float-dev dpkg-dev"
  [linux]="g++"
  [windows]="g++-mingw-w64-x86-64-posix wine wine64"
  [full]="make pkg-config qemu-user g++-aarch64-linux-gnu g++-arm-linux-gnueabihf libc++-14-dev libc++abi-14-dev"
)

if ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian, so install the equivalents of these packages yourself:" >&2
  for name in "$@"; do echo ${sets[$name]} >&2; done
  exit 0
fi

missing=()
for name in "$@"; do
  for package in ${sets[$name]}; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
done
((${#missing[@]} > 0)) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
echo "Installing ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}"
