#!/usr/bin/env bash
# Builds the playground, and serves it on this machine alone. Arguments go to `vite preview`, such as --port 9000.
set -euo pipefail
cd "$(dirname "$0")"

./build.sh
exec npm run --silent serve -- "$@"
