#!/usr/bin/env bash
# Installs Referee and its dependencies, as Pyodide needs them, into a folder. Needs uv.
set -euo pipefail
here=$(dirname "$0")

# PyYAML publishes no wheel for WebAssembly, so it is built without its optional C part.
PYYAML_FORCE_LIBYAML=0 uv pip install --quiet --target "${1:-$here/site-packages}" \
  --python-platform wasm32-pyemscripten_2026_0 --python-version 3.14 \
  --only-binary :all: --no-binary pyyaml --no-binary referee --reinstall-package referee \
  --constraint "$here/../../constraints.txt" "$here/../.."
