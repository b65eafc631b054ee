#!/usr/bin/env bash
# Prints the path of a program from the PATH, or else from a conda-forge package that micromamba puts in the user's
# cache: conda-program.sh PACKAGE PATH_INSIDE_IT
set -euo pipefail

! command -v "$(basename "$2")" || exit 0
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/covey/${1%%=*}
if [[ ! -x $prefix/$2 ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "Put $(basename "$2") on the PATH, or install micromamba so that this script can fetch $1." >&2
    exit 1
  fi
  micromamba create -y -q -p "$prefix" -c conda-forge "$1" >&2
fi
echo "$prefix/$2"
