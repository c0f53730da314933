#!/usr/bin/env bash
# The sh_test behind the web and Node gates; see tools/rules/conformance.bzl.
# usage: conformance_test.sh RUNNER SHELL ARCHIVE (web | node) [runner arguments]
set -euo pipefail
source tools/gates.sh

runner=$1 shell=$2 archive=$3 suite=$4
unpack_suite "$archive"
bazel_arguments
TEST262_RERUN_COMMAND="tools/conformance $suite" "$runner" --suite "$suite" --shell "$shell" --checkout "$checkout" \
  --baseline "baselines/$suite.json" "${arguments[@]}" "${@:5}"
