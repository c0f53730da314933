package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestMain lets the test binary stand in for the shell.
func TestMain(m *testing.M) {
	if os.Getenv("BE_THE_SHELL") != "" {
		main()
	}
	os.Exit(m.Run())
}

// A user runs the shell in a folder of their own.
type user struct {
	*testing.T
	dir, stdin string
	env        []string
}

type outcome struct {
	status         int
	stdout, stderr string
}

func newUser(t *testing.T, files map[string]string) *user {
	u := &user{T: t, dir: realPath(t.TempDir())}
	for name, text := range files {
		u.write(name, text)
	}
	return u
}

func (u *user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *user) write(name, text string) {
	name = filepath.Join(u.dir, name)
	u.must(os.MkdirAll(filepath.Dir(name), 0o755))
	u.must(os.WriteFile(name, []byte(text), 0o644))
}

func (u *user) read(name string) string {
	if !filepath.IsAbs(name) {
		name = filepath.Join(u.dir, name)
	}
	data, err := os.ReadFile(name)
	u.must(err)
	return string(data)
}

func (u *user) command(arguments ...string) *exec.Cmd {
	self, err := os.Executable()
	u.must(err)
	command := exec.Command(self, arguments...)
	command.Dir, command.Stdin = u.dir, strings.NewReader(u.stdin)
	command.Env = append([]string{"BE_THE_SHELL=1", "TZ=UTC"}, u.env...)
	return command
}

func (u *user) run(arguments ...string) outcome {
	var stdout, stderr bytes.Buffer
	command := u.command(arguments...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		u.Fatal(err)
	}
	relative := strings.NewReplacer(u.dir, "DIR").Replace
	return outcome{command.ProcessState.ExitCode(), relative(stdout.String()), relative(stderr.String())}
}

// expect takes want.stderr as a regular expression, unless it is empty.
func (u *user) expect(want outcome, arguments ...string) {
	u.Helper()
	got := u.run(arguments...)
	if got.status != want.status || got.stdout != want.stdout || (got.stderr == "") != (want.stderr == "") ||
		!regexp.MustCompile(want.stderr).MatchString(got.stderr) {
		u.Errorf("plover %q\n got %d %q %.1000q\nwant %d %q %q", arguments, got.status, got.stdout, got.stderr, want.status, want.stdout, want.stderr)
	}
}

func prints(text string) outcome { return outcome{stdout: text + "\n"} }

func TestWaysToRun(t *testing.T) {
	u := newUser(t, map[string]string{
		"script.js":     "\ufeff#!/usr/bin/env plover\nprint(this === globalThis)",
		"app/main.mjs":  `import {name} from "../lib/b c.js"; print(await name)`,
		"app/cycle.mjs": `import {own as again} from "./cycle.mjs"; export const own = 1; print(again)`,
		"lib/b c.js":    `export const name = import.meta.url`,
	})
	u.expect(prints("true"), "script.js")
	u.expect(prints("false"), "--module", "script.js")
	u.expect(prints("file://DIR/lib/b%20c.js"), "app/main.mjs")
	u.expect(prints("1"), "app/cycle.mjs")
	u.expect(prints("name"), "-e", `import("./lib/b c.js").then(m => print(Object.keys(m)))`)
	u.expect(prints("function"), "--proposals", "-e", `@(c => c) class A {}; print(typeof ShadowRealm)`)
	u.expect(outcome{}, "-e", "")
	u.stdin = "print(1, Symbol('s'), {})"
	u.expect(prints("1 Symbol(s) [object Object]"))
	u.expect(prints("1 Symbol(s) [object Object]"), "-")
	u.expect(prints("plover (development build)"), "--version")
	u.expect(outcome{stdout: help}, "--help")
}

func TestRun(t *testing.T) {
	u := newUser(t, map[string]string{"app.js": `console.log(process.argv.slice(2).join()); process.exitCode = 3`, "APP.MJS": `print(await "module")`})
	u.expect(outcome{status: 3, stdout: "a,--help\n"}, "run", "app.js", "a", "--help")
	u.expect(outcome{status: 7}, "-A", "run", "-e", "try { process.exit(7) } finally { console.log('went on') }")
	u.expect(outcome{status: exitFailure, stderr: "use 'plover run'"}, "app.js")
	u.expect(prints("module"), "APP.MJS")
	const read = `console.log(require("fs").readFileSync("APP.MJS").length)`
	u.expect(outcome{status: exitFailure, stderr: "--allow-read=DIR/APP.MJS"}, "run", "-e", read)
	u.expect(prints("21"), "run", "--allow-read=app.js,APP.MJS", "-e", read)
	u.expect(outcome{status: exitFailure, stderr: "CPU time limit"}, "--cpu-time=50ms", "-e", "for (;;);")
	u.expect(outcome{status: exitFailure, stderr: "memory quota"}, "--memory-quota=8MiB", "-e", "for (const all = []; ; ) all.push({})")
}

func TestWrongUsage(t *testing.T) {
	u := newUser(t, map[string]string{"a.js": "print(1)", "b.js": "{ print(2) }"})
	for arguments, want := range map[string]string{
		"--bogus":                 "unknown flag: --bogus",
		"missing.js":              "missing.js: no such file",
		".":                       "is a directory",
		"a.js b.js":               "one FILE",
		"-e 1 a.js":               "one FILE",
		"-i a.js":                 "--interactive takes no",
		"--timeout 5 a.js":        "must be a duration",
		"--timeout 0 a.js":        "must be positive",
		"--max-memory 512 a.js":   "such as 512MiB",
		"--record j --replay j":   "together",
		"--replay a.js a.js":      "a.js: the journal is not valid",
		"--resume a.js a.js":      "a.js: the journal is not valid",
		"--unfinished=maybe a.js": "retry or fail",
		"--allow-net=::1 a.js":    "in brackets",
		"--cpu-time=0 a.js":       "must be positive",
		"run":                     "needs a FILE",
		"--record a.js":           "would overwrite",
		"--record b.js a.js":      "would overwrite",
	} {
		u.expect(outcome{status: exitUsage, stderr: want}, strings.Fields(arguments)...)
	}
	u.expect(prints("1"), "a.js")
}

func TestFailures(t *testing.T) {
	u := newUser(t, map[string]string{"throws.js": "function f() {\n\tthrow new TypeError('bad');\n}\nf();", "syntax.js": "\nlet a = ;"})
	u.expect(outcome{exitFailure, "", `^DIR/throws.js:2\n\tthrow new TypeError\('bad'\);\n\t      \^\nUncaught TypeError: bad\n    at f \(DIR/throws.js:2:8\)\n    at DIR/throws.js:4:\d+\n$`}, "throws.js")
	u.expect(outcome{exitFailure, "", `^DIR/syntax.js:2\nlet a = ;\n        \^\nSyntaxError: Unexpected token ; at DIR/syntax.js:2:9\n$`}, "syntax.js")
	for code, want := range map[string]string{
		`throw {code: 1}`:                                                  `Uncaught \{ code: 1 \}\n    at \[eval\]:1:`,
		`Promise.reject(1); Promise.reject(2)`:                             `Uncaught \(in promise\) 1\n    at reject \(native\)\n    at \[eval\]:1:`,
		`(async function f() { await 0; null.x })()`:                       `\(in promise\) TypeError.*\n    at f \(\[eval\]:1:`,
		`throw new Error("a", {cause: new Error("b")})`:                    `\[cause\]: Error: b`,
		`throw {[Symbol.for("nodejs.util.inspect.custom")]() { throw 1 }}`: "could not be shown",
		`import "./throws.js"`:                                             `(?s)^DIR/throws.js:2.*Uncaught TypeError: bad`,
		`import "./syntax.js"`:                                             `SyntaxError: Unexpected token ; at DIR/syntax.js:2:9`,
		`import "./missing.js"`:                                            `Cannot import './missing.js'.*does not exist`,
		`await new Promise(() => {})`:                                      "top-level await",
		`await Atomics.waitAsync(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1).value; throw 3`: "Uncaught 3",
	} {
		u.expect(outcome{status: exitFailure, stderr: want}, "-m", "-e", code)
	}
	u.expect(prints("1"), "-e", `const p = Promise.reject(1); Promise.resolve().then(() => p.catch(print))`)
}

func TestWaitsForTimeouts(t *testing.T) {
	const wait = `Atomics.waitAsync(new Int32Array(new SharedArrayBuffer(4)), 0, 0, %s).value.then(print);`
	u := newUser(t, nil)
	u.expect(prints("timed-out"), "-e", strings.Replace(wait, "%s", "20", 1)+strings.Replace(wait, "%s", "Infinity", 1))
	u.expect(outcome{status: exitFailure, stderr: "time limit reached"}, "--timeout", "50ms", "-e", strings.Replace(wait, "%s", "1e9", 1))
}

func TestEnvironment(t *testing.T) {
	const code = `print(1.5.toLocaleString(), Temporal.Now.timeZoneId(), new Date(0).getHours(), Date.now() === Date.UTC(2024, 0))`
	u := newUser(t, nil)
	u.env = []string{"TZ=Asia/Tokyo", "LANG=de_DE.UTF-8"}
	u.expect(prints("1,5 Asia/Tokyo 9 false"), "-e", code)
	u.expect(prints("1.5 UTC 0 true"), "--deterministic", "-e", code)
}

func TestRecordAndReplay(t *testing.T) {
	u := newUser(t, map[string]string{"main.js": `
		for (const n of [1 + 2, 3]) if (n < 4) console.log({n, random: Math.random(), now: new Date().toLocaleString()});
		try { const o = {a: [1].map(x => 2 * 3 < x.y.z)} } catch (e) { print(e.stack) }
		let depth = 0;
		try { (function dive() { depth++; [0].forEach(dive) })() } catch { print(depth) }
		print(String(Temporal.Now.zonedDateTimeISO()).replace(/\d/g, d => Math.random() < 0.5 ? d : "_"))`})
	u.env = []string{"TZ=Asia/Tokyo", "LANG=de_DE.UTF-8"}
	recorded := u.run("--record", "journal", "main.js")
	if recorded.status != 0 || !strings.Contains(recorded.stdout, "Asia/Tokyo") {
		t.Fatal(recorded)
	}
	for _, off := range []string{"", "all", "folding,fusion", "registers"} {
		u.env = []string{"PLOVER_NO_OPTIMIZE=" + off}
		u.expect(recorded, "--replay", "journal", "main.js")
	}
	u.expect(outcome{exitFailure, "", `line 2 of the journal\n  recorded: @random\(\)\n  replayed: @clock\(\)\n`}, "--replay", "journal", "-e", "Date.now()")

	const endless = `print("start"); Math.random(); for (let i = 0; ; i++) i % 1e6 || Date.now()`
	u.write("cut", strings.Join(strings.SplitAfter(u.read("journal"), "\n")[:3], "")+`{"call":"@cl`)
	u.expect(outcome{exitFailure, "start\n", "cut short after line 3"}, "--replay", "cut", "-e", endless)
	u.run("--record", "journal", "--timeout", "50ms", "-e", "for (;;);")
	u.expect(outcome{exitFailure, "start\n", "the recorded run was stopped: time limit"}, "--replay", "journal", "-e", endless)
}

func TestREPL(t *testing.T) {
	u := newUser(t, map[string]string{"lib.js": "export const x = 5"})
	var want strings.Builder
	for _, exchange := range [][2]string{
		{"let a = 1", "undefined\n"},
		{"{a, s: 'x'}", "{ a: 1, s: 'x' }\n"},
		{"_.a + 1", "2\n"},
		{"function f() {\nreturn `\n`}", "... ... undefined\n"},
		{"f()", "'\\n'\n"},
		{"oops", ""},
		{"1 +* 2", ""},
		{"for (;;);", ""},
		{"const {b, c: [d = 3]} = await {b: 2, c: []}", "undefined\n"},
		{"import {x} from './lib.js'", "undefined\n"},
		{"(await (a + b + d + x))", "11\n"},
	} {
		u.stdin += exchange[0] + "\n"
		want.WriteString("> " + exchange[1])
	}
	u.expect(outcome{0, "Plover (development build). Type .help for help.\n" + want.String() + "> \n", "(?s)ReferenceError: oops.*SyntaxError.*time limit"}, "-i", "--timeout", "2s")
}

// An answer in testdata/console is recorded by running `node NAME.js > NAME.out`.
func TestRecordedOutput(t *testing.T) {
	answers, _ := filepath.Glob("testdata/*/*.out")
	if len(answers) == 0 {
		t.Fatal("no scripts")
	}
	u := newUser(t, nil)
	for _, answer := range answers {
		u.expect(outcome{stdout: u.read(realPath(answer))}, realPath(strings.TrimSuffix(answer, ".out")+".js"))
	}
}

func TestLimits(t *testing.T) {
	const tooDeep, tooLong, tooLarge = "RangeError: Maximum call stack", "time limit reached", "memory limit reached"
	endings := map[string]string{
		"backtracking":     "",
		"heap-growth":      tooLarge,
		"huge-bigint":      "RangeError: Maximum BigInt size",
		"huge-buffer":      "RangeError: Array buffer allocation failed",
		"job-loop":         tooLong,
		"long-builtin":     tooLong,
		"native-recursion": tooDeep,
		"nested-json":      tooDeep,
		"nested-regexp":    "SyntaxError: Invalid regular expression",
		"nested-source":    "SyntaxError: Maximum nesting depth",
		"proxy-chain":      tooLarge,
		"recursion":        tooDeep,
		"string-doubling":  tooLarge,
	}
	u := newUser(t, nil)
	for name, ending := range endings {
		// The time limit is short only where it is the expected end, so that a slow machine passes too.
		want, timeout := outcome{stderr: ending}, "10m"
		if ending != "" {
			want.status = exitFailure
		}
		if ending == tooLong {
			timeout = "200ms"
		}
		u.expect(want, "--timeout", timeout, "--max-memory", "128MiB", realPath("testdata/limits/"+name+".js"))
	}
}
