#!/usr/bin/env bash
# Shows that the web and Node gates can fail: real tests pass under the real shell, and then the shell is broken.
# usage: sabotage_test.sh RUNNER SHELL WPT_ARCHIVE NODE_ARCHIVE
# shellcheck source=harness.sh
source tools/tests/harness.sh
export TEST262_RUNNER=$runfiles/$1 PLOVER_REAL=$runfiles/$2 PLOVER_SHELL=$TEST_TMPDIR/shell
export WPT_DIR=$TEST_TMPDIR/wpt NODE_TESTS_DIR=$TEST_TMPDIR/node
tar -xzf "$3" -C "$TEST_TMPDIR"
tar -xzf "$4" -C "$TEST_TMPDIR"

# A shell that evaluates PLOVER_SABOTAGE in front of a web test.
cat >"$PLOVER_SHELL" <<'TEXT'
#!/usr/bin/env bash
file=${!#}
if [[ $file == *.any.js ]]; then
  { echo "${PLOVER_SABOTAGE:-}"; cat "$file"; } >"$file.new"
  mv "$file.new" "$file"
fi
exec "$PLOVER_REAL" "$@"
TEXT
chmod +x "$PLOVER_SHELL"

set_up() { mkdir baselines; }

# usage: record SUITE TEST
record() {
  exits 0 tools/conformance "$1" --update-baseline "$2"
  printed "pass 1  fail 0"
  exits 0 tools/conformance "$1" --gate
}

# usage: web_fails_after CODE MESSAGE
web_fails_after() {
  PLOVER_SABOTAGE=$1 exits 1 tools/conformance web --gate
  printed "$2"
}

test_web_gate() {
  record web url/urlsearchparams-has.any.js
  web_fails_after 'URLSearchParams.prototype.has = () => true;' "passed, now fails"
  printed "reproduce: tools/conformance web"
  web_fails_after 'throw new RangeError("early");' "RangeError: early"
  web_fails_after 'console.log = () => {};' "no subtest was declared"
}

test_web_gate_sees_an_error_outside_every_subtest() {
  record web html/webappapis/timers/negative-settimeout.any.js
  web_fails_after 'Promise.reject(new Error("stray"));' "stray"
}

test_web_gate_sees_a_lost_subtest_in_a_failing_file() {
  local broken='URLSearchParams.prototype.delete = () => {};'
  PLOVER_SABOTAGE=$broken exits 0 tools/conformance web --update-baseline url/urlsearchparams-has.any.js
  printed "pass 0  fail 1"
  PLOVER_SABOTAGE=$broken exits 0 tools/conformance web --gate
  web_fails_after "$broken URLSearchParams.prototype.append = () => {};" ": lost "
}

# usage: node_fails_after CODE MESSAGE; the code runs once test/common has loaded.
node_fails_after() {
  local common=$NODE_TESTS_DIR/test/common/index.js
  cp "$common" common.js
  echo ";if (process.argv[1].endsWith('test-path-isabsolute.js')) { $1 }" >>"$common"
  exits 1 tools/conformance node --gate
  cp common.js "$common"
  printed "$2"
}

test_node_gate() {
  record node test-path-isabsolute.js
  node_fails_after 'path.posix.isAbsolute = () => true;' "AssertionError"
  node_fails_after 'mustCall();' "Mismatched"
  node_fails_after 'skip("sabotage");' "passed, now skipped"
  node_fails_after 'Promise.reject(new Error("stray"));' "stray"
  node_fails_after 'globalThis.leaked = 1;' "Unexpected global"
}

test_node_tests_are_confined() {
  echo secret >outside
  record node test-path-isabsolute.js
  node_fails_after "fs.readFileSync('$PWD/outside');" "--allow-read"
  node_fails_after "fs.writeFileSync(__dirname + '/new', '');" "--allow-write"
}

run_tests
