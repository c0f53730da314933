#!/usr/bin/env bash
# The sh_test behind the gates and the stability check; see tools/rules/test262.bzl.
# usage: gate_test.sh (gate | stability | unoptimized) RUNNER ARCHIVE SUITE [runner arguments]
set -euo pipefail

mode=$1 runner=$2 archive=$3 suite=$4
source tools/gates.sh
unpack_suite "$archive"
bazel_arguments
arguments+=(--test262 "$checkout" --suite "$suite" --baseline "baselines/$suite.json")
[[ $mode != stability ]] || arguments+=(--stability)
export TEST262_TIMEOUT_MS=$gate_timeout_ms
[[ $mode == unoptimized ]] || {
  "$runner" "${arguments[@]}" "${@:5}"
  exit
}
# The names are those of go/goja/internal/optimize. Each takes a sample of its own.
shard=0
for off in all folding fusion registers literals inline-caches iteration dense-arrays regexp peephole switches cell-groups arguments direct-calls callbacks native; do
  echo "PLOVER_NO_OPTIMIZE=$off"
  PLOVER_NO_OPTIMIZE=$off "$runner" "${arguments[@]}" --shard "$((shard++))/25" "${@:5}"
done
