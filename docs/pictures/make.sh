#!/usr/bin/env bash
# Draws this folder's pictures from the example scenes: make.sh [PROGRAM]
# `npm run picture` in web/ draws the two PNGs.
set -euo pipefail

here=$(dirname "$0")
covey=${1:-$here/../../build/covey}

# draw PICTURE COMMAND SCENE [FLAG...]
draw() { "$covey" "$2" "$here/../../examples/scenes/$3.json" "${@:4}" --svg "$here/$1.svg" >/dev/null; }

draw compare-village compare village
draw compare-split-exposure compare split-exposure
draw cloud run cloud --seconds 30
draw file run file --seconds 30
draw pincer run pincer
draw stealth run stealth
draw firefight run firefight
draw cover cover village --from 20,40 --target 70,38 --deviation 50 --reach 70
