# shellcheck shell=bash disable=SC2034
# What tools/test262.sh and Bazel's gates must agree on.

# CPU time, far above the slowest test's, so that a slow machine changes no outcome.
gate_timeout_ms=120000

# The prefix of the commands that a failing gate prints.
export TEST262_RERUN_COMMAND=tools/test262.sh

# Unpacks a suite for the length of a Bazel test, and sets `checkout`.
unpack_suite() {
  # Not under TEST_TMPDIR: Node's tests name a socket by its path from here, which must fit in 107 bytes.
  checkout=$(mktemp -d)
  trap 'rm -rf "$checkout"' EXIT
  tar -xzf "$1" --strip-components=1 -C "$checkout"
}

# Sets `arguments` to what Bazel asks of a test: its report, its filter and its shard.
bazel_arguments() {
  arguments=(--junit "$XML_OUTPUT_FILE")
  [[ -z ${TESTBRIDGE_TEST_ONLY:-} ]] || arguments+=(--filter "$TESTBRIDGE_TEST_ONLY")
  if [[ -n ${TEST_TOTAL_SHARDS:-} ]]; then
    touch "$TEST_SHARD_STATUS_FILE"
    arguments+=(--shard "$TEST_SHARD_INDEX/$TEST_TOTAL_SHARDS")
  fi
}
