#!/usr/bin/env bash
# Installs Node if there is none, the named sets of Debian packages, and the npm packages of web/.
set -euo pipefail
cd "$(dirname "$0")/.."

command -v npm >/dev/null || set -- node "$@"
../scripts/install-packages.sh "$@"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --ignore-scripts
