package cli

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/plover-js/plover/runner/result"
)

// expectation is the first line of each test in testdata/suite: its status, its variants, and part of what is said about it.
var expectation = regexp.MustCompile(`^// expect (\w+) ([\w,]+)(?:: (.*))?`)

func TestVerdicts(t *testing.T) {
	p := newProject(t)
	p.env = []string{"TZ=Asia/Kolkata", "LC_ALL=tr_TR.UTF-8"}
	out := p.run(1, "--verbose", "--json", "run.json", "test").lacks("[object Object]", "\x1b", "FIXTURE")
	if out.stderr != "" {
		t.Errorf("a log got progress or noise: %q", out.stderr)
	}
	run := p.results("run.json")
	for _, f := range run.Files {
		want := expectation.FindStringSubmatch(p.read("vendor/test262/" + f.File))
		var variants []string
		for _, v := range f.Variants {
			variants = append(variants, string(v.Variant))
		}
		if got := fmt.Sprint(f.Status, " ", strings.Join(variants, ",")); got != want[1]+" "+want[2] {
			t.Errorf("%s: %s (%s), want %s %s", f.File, got, f.Cause(), want[1], want[2])
		}
		said := regexp.MustCompile(`(?m)^FAIL ` + f.File + `.*`).FindString(out.stdout)
		if f.Status == result.Skip {
			said = f.Cause()
		}
		if !strings.Contains(said, want[3]) {
			t.Errorf("%s: said %q, want %q", f.File, said, want[3])
		}
	}
	out.has("pass 19  fail 30  skip 3  =>  38.78% of executed\n36.54% of all 52 files\n", "2 skipped: needs --temporal", "1 skipped: needs --intl")
	p.file("run.json").has(`{"summary":{"pass":19,"fail":30,"skip":3,"pass_pct":38.78}`)
}

func TestSourceBytesAreKept(t *testing.T) {
	p := newProject(t)
	for name, end := range map[string]string{"cr": "\r", "crlf": "\r\n"} {
		lines := []string{"/*---", "flags: [onlyStrict]", "includes:", "  - first.js", "---*/", "function f() {", "}",
			fmt.Sprintf(`assert(String(f) === %q && order[2] === "first");`, "function f() {"+end+"}")}
		p.write("vendor/test262/test/ends/"+name+".js", strings.Join(lines, end))
	}
	p.run(0, "ends").has("pass 2 ")
}

func TestIntlAndTemporalAreOnOnlyWhereAsked(t *testing.T) {
	p := newProject(t)
	p.run(0, "--intl", "intl402").has("pass 1  fail 0  skip 1")
	p.run(0, "--temporal", "built-ins/Temporal").has("pass 1  fail 0  skip 0")
	p.run(0, "--suite", "all", "built-ins/Temporal", "intl402").has("pass 3  fail 0  skip 0")
	p.run(1, "--intl", "built-ins/host/bare.js")
}

func TestNoModules(t *testing.T) {
	p := newProject(t)
	p.writeTest("module.js", "flags: [module]", "throw 1")
	p.run(0, "--no-modules", "module.js").has("1 skipped: left out by --no-modules")
}

func TestOutputIsTheSameForAnyNumberOfJobs(t *testing.T) {
	p := newProject(t)
	p.write("base.json", `{"results": {"test/language/gone.js": "pass", "test/language/negative/string.js": "pass"}}`)
	var first string
	for _, jobs := range []string{"1", "2", "7"} {
		p.env = []string{"TEST262_JOBS=" + jobs}
		all := p.run(1, "--verbose", "--causes", "--baseline", "base.json", "--state", "state"+jobs,
			"--json", "json", "--junit", "junit", "--html", "html", "--markdown", "markdown").stdout
		for _, name := range []string{"state" + jobs, "json", "junit", "html", "markdown"} {
			all += p.read(name)
		}
		if first == "" {
			first = all
		} else if all != first {
			t.Errorf("the output with %s jobs differs from that with 1", jobs)
		}
	}
}

func TestLimitsFailOneTest(t *testing.T) {
	p := newProject(t)
	p.env = []string{"TEST262_JOBS=1"}
	p.writeTest("time/a.js", "flags: [raw]", "for (;;);")
	p.writeTest("time/b.js", "flags: [raw]", "")
	p.run(1, "-v", "--timeout-ms", "2000", "time").has("a.js [raw] timeout after 2000 ms", "pass 1  fail 1")
	p.writeTest("memory/a.js", "flags: [raw]", "for (var kept = [], one = new Uint8Array(1 << 22); ; ) kept.push(one.slice());")
	p.writeTest("memory/b.js", "flags: [raw]", "")
	p.run(1, "-v", "--max-memory", "200MiB", "memory").has("a.js [raw] out of memory: the engine grew past 200 MiB", "pass 1  fail 1")
}

func TestPathsWorkHoweverTheyAreTyped(t *testing.T) {
	p := newProject(t)
	p.must(os.Symlink("vendor/test262", p.path("link")))
	want := []string{"test/built-ins/Map/es2015.js", "test/built-ins/Map/es2020.js"}
	for _, args := range [][]string{
		{"test/built-ins/Map"}, {"./test/built-ins/Map/"}, {"built-ins//Map"}, {"test/language/../built-ins/Map"},
		{"vendor/test262/test/built-ins/Map"}, {p.path("link/test/built-ins/Map")},
		{"--test262", "link/", p.path("vendor/test262/test/built-ins/Map")},
		{"built-ins/Map/es2020.js", "built-ins/Map", "test/built-ins/Map"},
	} {
		if got := p.list(args...); !slices.Equal(got, want) {
			t.Errorf("%q selects %q", args, got)
		}
	}
}

func TestSelection(t *testing.T) {
	p := newProject(t)
	p.write("base.json", `{"results": {"test/built-ins/Map/es2015.js": "fail", "test/built-ins/Map/es2020.js": "skip", "test/built-ins/host/bare.js": "pass"}}`)
	for args, want := range map[string]string{
		"--filter es20":                          "es2015 es2020",
		"--feature BigInt,Temporal":              "es2020 now",
		"--feature Map --exclude-feature BigInt": "es2015",
		"--edition ES6 built-ins/Map":            "es2015",
		"--edition 2020 built-ins/Map":           "es2015 es2020",
		"--only-edition 2020":                    "es2020",
		"--only-edition next test":               "now both draft",
		"--baseline base.json --only fail":       "es2015",
		"--baseline base.json --only fail,skip":  "es2015 es2020",
		"--suite intl":                           "locales",
		"--suite temporal":                       "now both",
		"--suite default annexB intl402 staging": "escape",
		"--max 2":                                "es2015 es2020",
	} {
		got := regexp.MustCompile(`\S*/|\.js`).ReplaceAllString(strings.Join(p.list(strings.Fields(args)...), " "), "")
		if got != want {
			t.Errorf("%s selects %q, want %q", args, got, want)
		}
	}
	gates := slices.Concat(p.list("--suite", "default"), p.list("--suite", "intl"), p.list("--suite", "temporal"), p.list("staging"))
	if slices.Sort(gates); !slices.Equal(gates, p.list("test")) {
		t.Errorf("the gates and staging do not hold each test once: %q", gates)
	}
}

func TestShardsMergeIntoTheWholeRun(t *testing.T) {
	p := newProject(t)
	p.run(1, "--json", "whole")
	whole := len(p.results("whole").Files)
	for _, i := range []string{"0", "1", "2"} {
		p.run(1, "--shard", i+"/3", "--json", i).has("partial run: shard " + i + "/3")
		if size := len(p.results(i).Files); size != whole/3 && size != whole/3+1 {
			t.Errorf("shard %s has %d of %d tests", i, size, whole)
		}
	}
	p.run(0, "--from", "2", "--from", "0", "--from", "1", "--json", "merged").lacks("partial")
	if p.read("merged") != p.read("whole") {
		t.Errorf("the merged shards differ from the whole run:\n%s", p.read("merged"))
	}
	p.run(0, "--from", "2", "--from", "0", "--markdown", "-").has("**Partial run**: 2 of 3 shards")
	p.run(0, "--shard", "8/9", "built-ins/Map").has("pass 0 ")
}

func TestWrongUsage(t *testing.T) {
	p := newProject(t)
	p.write("empty.json", `{"results": {}}`)
	for args, want := range map[string]string{
		"built-ins/Nope":                      "built-ins/Nope does not exist",
		"vendor":                              "is outside",
		"language/variants/throws_FIXTURE.js": "is not a test",
		"--filter nope":                       "match --filter nope",
		"--feature nope":                      "no tests",
		"--test262 nope":                      "nope is not a Test262 checkout",
		"--frobnicate":                        "unknown flag",
		"--shard 3/3":                         "I from 0 to N-1",
		"--max -1":                            "at least 0",
		"--max 0":                             "only of use with --state",
		"--max 0 --state nope.json":           "nope.json",
		"--edition 2014":                      "not an edition",
		"--suite nope":                        "--suite takes",
		"--only fail":                         "--only needs --baseline",
		"--update-baseline":                   "needs --baseline",
		"--baseline=":                         "--baseline needs a value",
		"--baseline nope.json":                "does not exist",
		"--baseline empty.json --json ./empty.json": "would overwrite",
		"--json nope/out.json":                      "there is no folder nope",
		"--compare empty.json":                      "two files",
		"--from empty.json --filter x":              "cannot be combined",
		"--print built-ins/Map":                     "2 are selected",
		"--engine nope":                             "neither a config file nor",
	} {
		p.run(2, strings.Fields(args)...).has(want)
	}
	p.env = []string{"TEST262_JOBS=none"}
	p.run(2).has("TEST262_JOBS")
	p.env = []string{"TEST262_DIR=elsewhere"}
	p.run(2).has("elsewhere is not a Test262 checkout")
	p.run(0, "--test262", "vendor/test262", "--list")
}

func TestHelpIsComplete(t *testing.T) {
	p := newProject(t)
	p.run(0, "--version").has("test262-runner 1.2.3")
	out := p.run(0, "--help")
	var o options
	o.declare()
	o.flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Name != "worker" {
			out.has(" --" + flag.Name + " ")
		}
	})
	_, examples, _ := strings.Cut(out.stdout, "Examples:\n")
	for example := range strings.Lines(examples) {
		example = strings.ReplaceAll(example, "baselines/", "")
		if _, err := parseOptions(strings.Fields(example)[1:]); err != nil {
			t.Errorf("%s: %v", example, err)
		}
	}
}

func TestTriage(t *testing.T) {
	p := newProject(t)
	p.writeTest("triage/a.js", "", `assert(false, "rare");`)
	p.writeTest("triage/b.js", "", `print("got here"); assert(false, "expected «1» at 10");`)
	p.writeTest("triage/c.js", "", `assert(false, "expected «two» at 20");`)
	p.run(1, "--causes", "--verbose", "--slowest", "2", "triage").has("    | got here\n", " ms  test/triage/",
		"     2  Test262Error: expected … at …\n          test/triage/b.js\n          test/triage/c.js\n     1  Test262Error: rare\n")
}

func TestPrintedTestStandsAlone(t *testing.T) {
	p := newProject(t)
	for variant, status := range map[string]int{"sloppy": 0, "strict": 1} {
		program := p.run(0, "--print", "--variant", variant, "language/variants/fails-when-strict.js").stdout
		p.write("vendor/test262/test/printed.js", strings.Replace(program, "description: fails when strict", "flags: [raw]", 1))
		out := p.run(status, "--verbose", "printed.js")
		if status == 1 {
			out.has("[raw] Test262Error: is strict")
		}
	}
	const raw = "test/language/variants/raw.js"
	if got := p.run(0, "--print", raw).stdout; got != p.read("vendor/test262/"+raw) {
		t.Errorf("a raw test was changed:\n%s", got)
	}
}
