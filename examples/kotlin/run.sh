#!/usr/bin/env bash
# Generates the Kotlin models, compiles Host.kt against them, and plays a game.
# Needs openapi-generator-cli, kotlinc and Gson's jar. Usage: run.sh [the referee's address]
set -euo pipefail
here=$(dirname "$0")
gson=${GSON:-/usr/share/java/gson.jar}
build=$(mktemp -d)
trap 'rm -r "$build"' EXIT

openapi-generator-cli generate -g kotlin -i "$here/../../openapi.yaml" -o "$build" \
  --global-property models,modelDocs=false,modelTests=false \
  -p packageName=referee,serializationLibrary=gson,generateOneOfAnyOfWrappers=true > "$build/log"
kotlinc -J-Xmx2g -nowarn -cp "$gson" "$build/src/main/kotlin" "$here/Host.kt" -include-runtime -d "$build/host.jar"
java -cp "$build/host.jar:$gson" HostKt "${1:-http://127.0.0.1:8000}"
