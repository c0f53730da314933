#!/usr/bin/env bash
# The sh_test behind the gates and the stability check; see tools/rules/test262.bzl.
# usage: gate_test.sh (gate | stability) RUNNER ARCHIVE SUITE [runner arguments]
set -euo pipefail

mode=$1 runner=$2 archive=$3 suite=$4
tar -xzf "$archive" -C "$TEST_TMPDIR"
trap 'rm -rf "$TEST_TMPDIR/test262"' EXIT

arguments=(--test262 "$TEST_TMPDIR/test262" --suite "$suite" --baseline "baselines/$suite.json" --junit "$XML_OUTPUT_FILE")
[[ $mode == gate ]] || arguments+=(--stability)
[[ -z ${TESTBRIDGE_TEST_ONLY:-} ]] || arguments+=(--filter "$TESTBRIDGE_TEST_ONLY")
if [[ -n ${TEST_TOTAL_SHARDS:-} ]]; then
  touch "$TEST_SHARD_STATUS_FILE"
  arguments+=(--shard "$TEST_SHARD_INDEX/$TEST_TOTAL_SHARDS")
fi
source tools/gates.sh
TEST262_TIMEOUT_MS=$gate_timeout_ms "$runner" "${arguments[@]}" "${@:5}"
