#!/usr/bin/env bash
# shellcheck source=harness.sh
source tools/tests/harness.sh
export TEST262_RUNNER=$runfiles/$1 TEST262_JOBS=1

# usage: write_test PATH FEATURES CODE
write_test() { put "../suite/test/$1" "/*---" "description: a test" "features: [$2]" "---*/" "$3"; }

# A suite with a test or two for each gate, recorded.
set_up() {
  make_suite ../suite "a test"
  write_test built-ins/b.js "" ""
  write_test annexB/c.js "" ""
  write_test harness/d.js "" ""
  write_test intl402/e.js "" ""
  write_test built-ins/Temporal/f.js Temporal ""
  write_test intl402/Temporal/g.js Temporal ""
  write_test staging/h.js "" ""
  export TEST262_DIR=$PWD/../suite
  mkdir baselines
  exits 0 tools/test262.sh --update-baseline
}

recorded() { sed -n 's|.*"test/\(.*\)": "\([a-z]*\)".*|\1=\2|p' "baselines/$1.json" | xargs; }

test_each_file_goes_to_one_baseline() {
  equal "$(recorded default)" "annexB/c.js=pass built-ins/b.js=pass harness/d.js=pass language/a.js=pass"
  equal "$(recorded intl)" "intl402/e.js=pass"
  equal "$(recorded temporal)" "built-ins/Temporal/f.js=pass intl402/Temporal/g.js=pass"
  equal "$(recorded staging)" "staging/h.js=pass"
  exits 0 tools/test262.sh
  printed "pass 2  fail 0"
}

test_gate_fails_on_a_regression_in_the_selection() {
  exits 0 tools/test262.sh --gate
  write_test intl402/e.js "" "throw 1"
  exits 1 tools/test262.sh --gate
  printed "tools/test262.sh"
  printed "intl402/e.js"
  printed "== temporal"
  exits 0 tools/test262.sh --gate test/built-ins
  not_printed "== intl"
  exits 0 tools/test262.sh --gate --suite temporal
  exits 0 tools/test262.sh --gate --json annex.json test/annexB
  grep -q annexB/c.js annex.json
  exits 0 tools/test262.sh --update-baseline test/intl402/e.js
  equal "$(recorded intl)" "intl402/e.js=fail"
  exits 0 tools/test262.sh --gate
  exits 0 tools/test262.sh --stability
}

test_gate_notices_vanished_tests() {
  rm ../suite/test/built-ins/Temporal/f.js
  exits 1 tools/test262.sh --gate test/built-ins
  printed "Temporal/f.js"
}

test_stability_passes_with_no_recorded_failure() { exits 0 tools/test262.sh --stability; }

test_one_shard_finds_the_regression() {
  local index statuses=0
  write_test built-ins/b.js "" "throw 1"
  for index in 0 1 2; do
    TEST262_SHARD_INDEX=$index TEST262_SHARD_TOTAL=3 tools/test262.sh --gate || statuses=$((statuses + $?))
  done
  equal "$statuses" 1
}

test_another_baseline() {
  export TEST262_BASELINE=baselines/mine.json
  exits 0 tools/test262.sh --update-baseline test/annexB
  equal "$(recorded mine)" "annexB/c.js=pass"
  exits 0 tools/test262.sh --gate test/annexB
}

test_report_covers_every_baseline() {
  exits 0 tools/test262.sh --report
  printed "annexB"
  printed "intl402"
  printed "Temporal"
}

test_update_shows_what_changed() {
  rm ../suite/test/annexB/c.js
  write_test annexB/new.js "" "throw 1"
  commit_all ../suite newer
  unset TEST262_DIR
  TEST262_REMOTE=../suite TEST262_REF=main exits 0 tools/test262.sh --update
  printed annexB/c.js
  printed annexB/new.js
  grep -q "$(git -C ../suite rev-parse HEAD)" tools/test262.pin
  equal "$(recorded default)" "annexB/new.js=fail built-ins/b.js=pass harness/d.js=pass language/a.js=pass"
}

test_wrong_usage() {
  exits 2 tools/test262.sh --gate --stability
  exits 2 tools/test262.sh --gate --suite nothing
  exits 2 tools/test262.sh --gate test/nothing
  exits 2 tools/test262.sh --gate --filter nothing
  exits 2 tools/test262.sh --gate --json out.json
  exits 2 tools/test262.sh --update
  TEST262_SHARD_INDEX=0 exits 2 tools/test262.sh
  echo "{" >baselines/intl.json
  exits 2 tools/test262.sh --gate
  printed intl.json
}

test_bazel_gate_honours_filter_and_shards() {
  write_test built-ins/b.js "" "throw 1"
  tools/suite pack suite.tar.gz
  local gate=(tools/gate_test.sh gate "$TEST262_RUNNER" suite.tar.gz default) index statuses=0
  export XML_OUTPUT_FILE=$PWD/test.xml TEST_SHARD_STATUS_FILE=$PWD/sharded
  exits 1 "${gate[@]}"
  grep -q "<failure" test.xml
  TESTBRIDGE_TEST_ONLY=annexB exits 0 "${gate[@]}"
  for index in 0 1; do
    TEST_SHARD_INDEX=$index TEST_TOTAL_SHARDS=2 "${gate[@]}" || statuses=$((statuses + $?))
  done
  equal "$statuses" 1
  [[ -e sharded ]] || die "Bazel was not told that sharding is supported"
}

run_tests
