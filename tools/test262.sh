#!/usr/bin/env bash
# Gets Test262, builds the runner and runs it. See docs/building.md.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
source "$root/tools/gates.sh"

usage() {
  cat <<'TEXT'
usage: tools/test262.sh [MODE] [runner arguments]

With no mode, runs the selected tests and prints the summary. The modes cover all four
suites (default, intl, temporal, staging), or as much of them as paths, --filter or --suite select:
  --gate             fail if a test has regressed against baselines/
  --update-baseline  record the results in baselines/
  --stability        run each recorded failure three times, and fail if an outcome varies
  --report           print the baselines as a Markdown table by area
  --update           move the suite's pin to TEST262_REF, record, and list what changed

Environment:
  TEST262_DIR, TEST262_MIRROR, TEST262_REF, TEST262_REMOTE   where the suite comes from
  TEST262_BASELINE                          one baseline file to use instead of baselines/
  TEST262_SHARD_INDEX, TEST262_SHARD_TOTAL  run one shard, counting from 0
  TEST262_JOBS, TEST262_TIMEOUT_MS          workers, and the time limit of one test
  TEST262_RUNNER                            a runner to use instead of building one

Examples:
  tools/test262.sh --verbose test/built-ins/Array/from
  tools/test262.sh --gate --suite intl
  tools/test262.sh --update-baseline test/built-ins/Temporal/Now

`tools/test262.sh -- --help` lists the runner's arguments.
TEXT
}

mode="" arguments=() outputs=() suites=(default intl temporal staging) named_suite=()
while (($#)); do
  case $1 in
  --gate | --update-baseline | --stability | --report | --update)
    [[ -z $mode ]] || fail "$mode and $1 cannot be combined"
    mode=$1
    ;;
  --suite | --json | --junit | --html | --markdown | --state)
    (($# > 1)) || fail "$1 needs a value"
    set -- "$1=$2" "${@:3}"
    continue
    ;;
  --suite=all) suites=(default intl temporal) named_suite=("$1") ;;
  --suite=default | --suite=intl | --suite=temporal | --suite=staging) suites=("${1#*=}") named_suite=("$1") ;;
  --suite=*) fail "there is no suite '${1#*=}': use default, intl, temporal, staging or all (tools/conformance runs web and node)" ;;
  --json=* | --junit=* | --html=* | --markdown=* | --state=*) outputs+=("$1") ;;
  --help | -h) usage && exit ;;
  --) arguments+=("${@:2}") && break ;;
  *) arguments+=("$1") ;;
  esac
  shift
done

shard=()
if [[ -n ${TEST262_SHARD_INDEX:-}${TEST262_SHARD_TOTAL:-} ]]; then
  [[ -n ${TEST262_SHARD_INDEX:-} && -n ${TEST262_SHARD_TOTAL:-} ]] || fail "set both TEST262_SHARD_INDEX and TEST262_SHARD_TOTAL"
  shard=(--shard "$TEST262_SHARD_INDEX/$TEST262_SHARD_TOTAL")
fi

build_runner() {
  runner=${TEST262_RUNNER:-}
  if [[ -z $runner ]]; then
    echo "Building the runner (the first build takes some minutes)" >&2
    bazel_build //runner/cmd/test262-runner
    runner=$(built_program runner/cmd/test262-runner)
  fi
}

find_suite() {
  TEST262_DIR=$("$root/tools/suite")
  export TEST262_DIR
}

# Tells whether the arguments select nothing of a suite: no test, and no recorded pass that has vanished.
selects_nothing() {
  local probe=(--suite "$1")
  [[ ! -e $root/baselines/$1.json ]] || probe+=(--baseline "$root/baselines/$1.json")
  # A checkout may have been made without staging.
  [[ $1 != staging || -d $TEST262_DIR/test/staging || ${#suites[@]} == 1 ]] || return 0
  ((${#arguments[@]} > 0)) && [[ $("$runner" "${probe[@]}" "${arguments[@]}" --max 0 2>&1) == "test262-runner: no tests in "* ]]
}

# Runs the runner, with the given arguments, on the selected part of each suite against its baseline.
against_baselines() {
  local suite selected=() status=0
  export TEST262_TIMEOUT_MS=${TEST262_TIMEOUT_MS:-$gate_timeout_ms}
  set -- "$@" "${shard[@]}" "${outputs[@]}" "${arguments[@]}"
  if [[ -n ${TEST262_BASELINE:-} ]]; then
    "$runner" --baseline "$TEST262_BASELINE" "${named_suite[@]}" "$@"
    return
  fi
  for suite in "${suites[@]}"; do selects_nothing "$suite" || selected+=("$suite"); done
  # With nothing selected, the runner says why.
  ((${#selected[@]} > 0)) || selected=("${suites[0]}")
  if ((${#outputs[@]} > 0 && ${#selected[@]} > 1)); then
    fail "${outputs[0]%%=*} takes one suite's results, and these arguments select ${selected[*]}: choose with --suite"
  fi
  for suite in "${selected[@]}"; do
    ((${#selected[@]} == 1)) || echo "== $suite"
    "$runner" --suite "$suite" --baseline "$root/baselines/$suite.json" "$@" || case $? in
    1) status=1 ;;
    *) exit ;;
    esac
  done
  return "$status"
}

baselines=()
for suite in "${suites[@]}"; do
  [[ $suite == staging && ! -e $root/baselines/$suite.json ]] || baselines+=("$root/baselines/$suite.json")
done
[[ -z ${TEST262_BASELINE:-} ]] || baselines=("$TEST262_BASELINE")

update() {
  [[ -n ${TEST262_REF:-} ]] || fail "set TEST262_REF to the commit or branch to move to"
  ((${#arguments[@]} + ${#outputs[@]} + ${#shard[@]} + ${#named_suite[@]} == 0)) || fail "--update records every test, and takes no other arguments"
  local baseline
  before=$(mktemp -d)
  trap 'rm -rf "$before"' EXIT
  cp "${baselines[@]}" "$before"
  "$root/tools/suite" pin
  unset TEST262_REF
  find_suite
  against_baselines --update-baseline
  for baseline in "${baselines[@]}"; do
    echo "== changes in ${baseline##*/}"
    # Status 1 only says that the new suite has tests that fail.
    "$runner" --compare "$before/${baseline##*/}" "$baseline" || (($? == 1))
  done
}

# These arguments ask the runner for nothing that needs the suite.
[[ $mode == --report || $mode == --update || " ${arguments[*]} " =~ \ --(help|version|compare|from)[\ =] ]] || find_suite
build_runner
case $mode in
--gate) against_baselines ;;
--update-baseline) against_baselines --update-baseline ;;
--stability) against_baselines --stability ;;
--report) "$runner" "${baselines[@]/#/--from=}" --markdown - "${outputs[@]}" "${arguments[@]}" ;;
--update) update ;;
*) exec "$runner" "${named_suite[@]}" "${shard[@]}" "${outputs[@]}" "${arguments[@]}" ;;
esac
