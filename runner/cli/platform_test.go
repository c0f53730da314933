package cli

import (
	"os"
	"strings"
	"testing"
)

// These tests script what a shell says. tools/tests/sabotage_test.sh breaks real tests under the real shell.

// newScriptedProject has a checkout of each suite, and a shell that runs the lines of a test that start with "//$ ".
func newScriptedProject(t *testing.T) *project {
	p := newProject(t)
	p.write("vendor/wpt/resources/testharness.js", "// the harness")
	p.write("vendor/node/test/common/index.js", "")
	p.write("shell", `#!/bin/sh
for file; do :; done
case $file in *trial*) exit "${PLOVER_TRIAL:-1}" ;; esac
event() { echo "testharness.js: [\"$1\",$2,$3,\"$4\"]"; }
subtest() { event declare "$1" 0 "$3"; event result "$1" "$2" "$4"; }
complete() { event complete 0 "${1:-0}" "$2"; event end 0 0; }
eval "$(sed -n 's,^//\$ ,,p' "$file")"`)
	p.must(os.Chmod(p.path("shell"), 0o777))
	p.env = []string{"PLOVER_SHELL=" + p.path("shell"), "SECRET=hidden"}
	return p
}

func TestWebVerdicts(t *testing.T) {
	p := newScriptedProject(t)
	for name, c := range map[string]struct{ script, want string }{
		"passes":     {`subtest 0 0 a; complete`, ""},
		"stays-open": {`subtest 0 0 a; complete; sleep 600`, ""},
		"fails":      {`subtest 0 0 a; subtest 1 1 b wrong; complete`, "1 of 2 subtests fail, first b: wrong"},
		"optional":   {`subtest 0 4 a; complete`, "a: needs an optional feature"},
		"empty":      {`complete`, "no subtest was declared"},
		"silent":     {`true`, "no subtest was declared"},
		"harness":    {`subtest 0 0 a; complete 1 stray`, "harness error: stray"},
		"incomplete": {`subtest 0 0 a`, "ran out of work before the harness completed"},
		"pending":    {`event declare 0 0 a; complete`, "a: did not finish"},
		"crashes":    {`subtest 0 0 a; echo "TypeError: bad" >&2; exit 1`, "TypeError: bad"},
	} {
		name = "dir/" + name + ".any.js"
		p.write("vendor/wpt/"+name, "//$ "+c.script)
		if c.want == "" {
			p.run(0, "--suite", "web", name).has("pass 1", "1 of 1 subtest pass")
		} else {
			p.run(1, "--suite", "web", name).has("FAIL "+name, c.want)
		}
	}
}

func TestWebScriptsAndVariants(t *testing.T) {
	p := newScriptedProject(t)
	p.write("vendor/wpt/common/first.js", "//$ subtest 0 0 first")
	p.write("vendor/wpt/dir/second.js", "//$ subtest 1 0 second")
	p.write("vendor/wpt/dir/x.any.js", `// META: script=/common/first.js
// META: script=second.js
// META: variant=?1-10
// META: variant=?11-last
'use strict';
// META: script=too-late.js
//$ subtest 2 "$(grep -c '"search":"[?]11-last"' "$file")" third; complete`)
	p.run(1, "--suite", "web", "-v", "--json", "out.json").has("[?11-last] 1 of 3", "5 of 6 subtests pass").lacks("[?1-10]")
	if got := strings.Join(p.results("out.json").Files[0].PassedSubtests, ","); got != "?1-10 first,?1-10 second,?1-10 third,?11-last first,?11-last second" {
		t.Error(got)
	}
	p.run(0, "--suite", "web", "--print", "--variant", "?11-last").has("// the harness", `"search":"?11-last"`, "(function () {\n// META")
	p.must(os.Remove(p.path("vendor/wpt/dir/second.js")))
	p.run(1, "--suite", "web").has("unreadable test: dir/second.js: no such file")
}

func TestALostSubtestIsARegression(t *testing.T) {
	p := newScriptedProject(t)
	set := func(a, b, c string) {
		p.write("vendor/wpt/x/x.any.js", "//$ subtest 0 "+a+" a; subtest 1 "+b+" b; subtest 2 "+c+" c; complete")
	}
	gate := []string{"--suite", "web", "--baseline", "web.json"}
	set("0", "1", "1")
	p.run(0, append(gate, "--update-baseline", "--json", "before.json")...)
	p.run(0, gate...).has("gate passed").lacks("hint")
	p.run(0, append(gate, "--stability")...).has("0 of 1 file varied")

	// As many pass as before.
	set("1", "0", "1")
	p.run(1, append(gate, "--junit", "out.xml", "--json", "after.json")...).has("REGRESSION x/x.any.js: lost 1 subtest", `no longer passing: "a"`, "--suite web --verbose x/x.any.js")
	p.file("out.xml").has(`failures="1"`, `name="web"`)
	p.run(1, "--compare", "before.json", "after.json").has("broken 1", "subtests: 1 lost, 1 gained")
	p.run(1, "--compare", "web.json", "after.json").has("broken 1")
	p.run(1, "--from", "after.json", "--baseline", "web.json").has("lost 1 subtest")

	set("0", "0", "1")
	p.run(0, gate...).has("hint")
	set("0", "0", "0")
	p.run(0, append(gate, "--update-baseline")...)
	p.file("web.json").lacks("subtests")

	p.write("vendor/wpt/x/x.any.js", `//$ subtest 0 1 a; rm `+p.path("flag")+` && subtest 1 0 b || touch `+p.path("flag")+`; complete`)
	p.run(0, append(gate, "--update-baseline")...).has("no longer passing")
	p.run(1, append(gate, "--stability")...).has("UNSTABLE x/x.any.js")
}

func TestNodeVerdicts(t *testing.T) {
	p := newScriptedProject(t)
	for name, script := range map[string]string{
		"parallel/test-fs-passes.js":     `[ -z "$SECRET" ] && [ "$A" = b ] && [ -d test/common ] && touch "$NODE_TEST_DIR/x"`,
		"parallel/test-fs-skips.js":      `echo "1..0 # Skipped: missing crypto"`,
		"parallel/test-https-throws.mjs": `printf 'at %s:7:1\nUncaught RangeError: bad\n' "$file" >&2; exit 1`,
		"es-module/test-esm-uncalled.js": `echo "Mismatched f function calls."; exit 1`,
	} {
		p.write("vendor/node/test/"+name, "// Env: A=b\n//$ "+script)
	}
	p.run(1, "--suite", "node", "-v", "--markdown", "table.md").has("pass 1  fail 2  skip 1", "1 skipped: skips itself: missing crypto",
		"test-https-throws.mjs:7 [default] RangeError: bad", "Mismatched f", "fs                      1 of    2")
	p.file("table.md").has("| fs | 2 | 1 | 0 | 1 |", "| http | 1 |", "| module | 1 |")
	p.run(0, "--suite", "node", "--module", "fs").has("pass 1  fail 0  skip 1")
	p.run(0, "--suite", "node", "test-fs-passes.js").has("pass 1")

	p.env = append(p.env, "PLOVER_TRIAL=0")
	p.run(2, "--suite", "node").has("passes a trial test whose mustCall is never called")
}

func TestAPlatformGateRunsTheFilesThatItsBaselineNames(t *testing.T) {
	p := newScriptedProject(t)
	const listed, unlisted = "test/parallel/test-a.mjs", "test/parallel/test-b.js"
	p.write("vendor/node/"+listed, "")
	p.write("vendor/node/"+unlisted, "//$ exit 1")
	p.write("node.json", `{"results": {"`+listed+`": "pass"}}`)
	gate := []string{"--suite", "node", "--baseline", "node.json"}
	p.run(0, gate...).has("pass 1  fail 0")
	p.run(0, append(gate, "parallel")...).has("pass 1  fail 0")
	p.run(1, append(gate, unlisted)...).has("is not in the baseline")

	p.write("vendor/node/"+listed, `//$ echo "1..0 # Skipped: why"`)
	p.run(1, gate...).has("passed, now skipped")
	p.must(os.Remove(p.path("vendor/node/" + listed)))
	p.run(1, gate...).has("passed, now vanished")

	p.run(2, "--suite", "web", "--baseline", "node.json").has("not one of web-platform-tests")
	p.run(2, "--suite", "web", "--checkout", "vendor/node").has("it has no resources/testharness.js")
	p.run(2, "--suite", "node", "--shell", "absent").has("cannot run the shell absent")
	p.run(2, "--suite", "node", "--engine", "quickjs").has("no node_command")
	p.run(2, "--suite", "node", "--intl").has("is for Test262")
	p.run(2, "--module", "fs").has("needs --suite")
}
