#!/usr/bin/env bash
# The sh_test behind the gates and the stability check; see tools/rules/test262.bzl.
# usage: gate_test.sh (gate | stability | unoptimized) RUNNER ARCHIVE SUITE [runner arguments]
set -euo pipefail

mode=$1 runner=$2 archive=$3 suite=$4
tar -xzf "$archive" -C "$TEST_TMPDIR"
trap 'rm -rf "$TEST_TMPDIR/test262"' EXIT

arguments=(--test262 "$TEST_TMPDIR/test262" --suite "$suite" --baseline "baselines/$suite.json" --junit "$XML_OUTPUT_FILE")
[[ $mode != stability ]] || arguments+=(--stability)
[[ -z ${TESTBRIDGE_TEST_ONLY:-} ]] || arguments+=(--filter "$TESTBRIDGE_TEST_ONLY")
if [[ -n ${TEST_TOTAL_SHARDS:-} ]]; then
  touch "$TEST_SHARD_STATUS_FILE"
  arguments+=(--shard "$TEST_SHARD_INDEX/$TEST_TOTAL_SHARDS")
fi
source tools/gates.sh
export TEST262_TIMEOUT_MS=$gate_timeout_ms
[[ $mode == unoptimized ]] || {
  "$runner" "${arguments[@]}" "${@:5}"
  exit
}
# The names are those of go/goja/internal/optimize. Each takes a sample of its own.
shard=0
for off in all folding fusion registers literals inline-caches iteration dense-arrays regexp peephole switches; do
  echo "PLOVER_NO_OPTIMIZE=$off"
  PLOVER_NO_OPTIMIZE=$off "$runner" "${arguments[@]}" --shard "$((shard++))/25" "${@:5}"
done
