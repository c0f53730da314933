# shellcheck shell=bash disable=SC2034
# What tools/test262.sh and Bazel's gates must agree on.

# Far above the slowest test's time, so that a loaded machine changes no outcome.
gate_timeout_ms=120000

# The prefix of the commands that a failing gate prints.
export TEST262_RERUN_COMMAND=tools/test262.sh
