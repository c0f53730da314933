package cli

import (
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// gated returns a project whose base.json records the default gate.
func gated(t *testing.T) *project {
	p := newProject(t)
	p.run(0, "--suite", "default", "--baseline", "base.json", "--update-baseline")
	return p
}

func (p *project) gate(status int, args ...string) output {
	p.Helper()
	return p.run(status, append(args, "--suite", "default", "--baseline", "base.json")...)
}

func (p *project) removeTest(name string) {
	p.must(os.RemoveAll(p.path("vendor/test262/test/" + name)))
}

// follow runs the command that the gate printed after label.
func (p *project) follow(status int, out output, label string) output {
	p.Helper()
	command := regexp.MustCompile(label + `: (.*)`).FindStringSubmatch(out.stdout)
	if command == nil {
		p.Fatalf("no %q in:\n%s", label, out.stdout)
	}
	return p.finish(status, p.program("bash", "-c", command[1]))
}

func TestGateCatchesEachKindOfRegression(t *testing.T) {
	const victim, oddName = "built-ins/Map/es2015.js", "built-ins/it's $(new)\n.js"
	for name, c := range map[string]struct {
		change func(*project)
		flags  []string
		want   string
	}{
		"fails": {func(p *project) { p.writeTest(victim, "", "null.x") }, nil, "es2015.js: passed, now fails\n    TypeError"},
		"skipped": {func(p *project) {
			p.gate(0, "--no-modules", "--update-baseline")
			p.writeTest(victim, "flags: [module]", "")
		}, []string{"--no-modules"}, "es2015.js: passed, now skipped"},
		"deleted":       {func(p *project) { p.removeTest(victim) }, nil, "es2015.js: passed, now vanished"},
		"folder gone":   {func(p *project) { p.removeTest("annexB") }, nil, "escape.js: passed, now vanished"},
		"left the gate": {func(p *project) { p.writeTest(victim, "features: [Temporal]", "") }, nil, "es2015.js: passed, now vanished"},
		"new failure":   {func(p *project) { p.writeTest(oddName, "", "null.x") }, nil, `$(new)\n.js: fails, and is not in the baseline`},
	} {
		t.Run(name, func(t *testing.T) {
			p := gated(t)
			c.change(p)
			out := p.gate(1, append(c.flags, "--junit", "junit.xml")...).has(c.want, "gate failed: 1 regression\n")
			p.file("junit.xml").has(`failures="1"`)
			p.follow(1, out, "reproduce")
		})
	}
}

func TestGateFailsOnNothingElse(t *testing.T) {
	p := gated(t)
	p.gate(0, "--junit", "junit.xml").has("fail 30", "gate passed").lacks("hint")
	p.file("junit.xml").has(`failures="0"`, "known failure")
	for _, subset := range []string{"built-ins/Map", "--filter=async", "--feature=BigInt", "--edition=5", "--max=1", "--shard=1/4", "--only=fail"} {
		p.gate(0, subset).lacks("hint")
	}

	p.writeTest("language/negative/string.js", "", "")
	p.writeTest("language/new.js", "", "")
	p.removeTest("language/negative/too-late.js")
	out := p.gate(0).has("hint: 2 tests newly passing")
	p.follow(0, out, "refresh the baseline with").has("broken 0  fixed 1  added 1  removed 1")
	p.gate(0).lacks("hint")
}

func TestOneShardReportsAVanishedTest(t *testing.T) {
	p := gated(t)
	p.removeTest("built-ins/Map/es2015.js")
	p.gate(1, "--shard", "0/2").has("vanished")
	p.gate(0, "--shard", "1/2")
}

func TestUpdatingASubsetLeavesTheOtherLines(t *testing.T) {
	p := gated(t)
	before := p.read("base.json")
	p.writeTest("built-ins/Map/es2015.js", "", "null.x")
	p.removeTest("built-ins/Map/es2020.js")
	p.writeTest("built-ins/host/bare.js", "", "null.x")
	p.removeTest("annexB")
	p.gate(0, "--update-baseline", "built-ins/Map").has("no longer passing: test/built-ins/Map/es2015.js")
	want := strings.NewReplacer(`es2015.js": "pass"`, `es2015.js": "fail"`, `    "test/built-ins/Map/es2020.js": "pass",`+"\n", "").Replace(before)
	if got := p.read("base.json"); got != want || got == before {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestShardsMayRecordAtOnce(t *testing.T) {
	p := gated(t)
	var shards sync.WaitGroup
	for _, shard := range []string{"0/3", "1/3", "2/3"} {
		cmd := p.command("--suite", "default", "--baseline", "sharded.json", "--update-baseline", "--shard", shard)
		shards.Go(func() {
			if err := cmd.Run(); err != nil {
				t.Error(err)
			}
		})
	}
	shards.Wait()
	if p.read("sharded.json") != p.read("base.json") {
		t.Errorf("lines were lost:\n%s", p.read("sharded.json"))
	}
}

func TestDamagedBaselineIsNeverEmptyOrOverwritten(t *testing.T) {
	p := gated(t)
	damaged := strings.Replace(p.read("base.json"), `"pass",`, "\"pass\",\n<<<<<<< HEAD", 1)
	p.write("base.json", damaged)
	p.gate(2).has("base.json:4:1: invalid character '<'")
	p.gate(2, "--update-baseline").has("base.json:4:1")
	p.run(2, "--state", "base.json").has("base.json:4:1")
	if p.read("base.json") != damaged {
		t.Error("the damaged file was overwritten")
	}
}

func TestStateAccumulates(t *testing.T) {
	p := newProject(t)
	p.run(0, "--state", "state.json", "built-ins/Map")
	p.run(1, "--state", "state.json", "language/async").has("pass 1  fail 4", "pass 3  fail 4")
	p.must(os.RemoveAll(p.path("vendor")))
	p.run(0, "--state", "state.json", "--max", "0").has("pass 3  fail 4  skip 0  =>  42.86% of executed")
}

func TestStability(t *testing.T) {
	p := gated(t)
	p.gate(0, "--stability").has("0 of 30 files varied over 3 runs")
	p.gate(0, "--stability", "built-ins/Map").has("nothing to run", "0 of 0 files")

	// Plover cannot be made to vary, so this engine does: it throws on every other job.
	p.write("flaky.sh", `thrown='{"printed": ["ready"], "thrown": {"type": "RangeError"}}'
while read -r job; do echo "$thrown"; read -r job && echo '{}'; done`)
	p.write("flaky.yaml", `worker: [sh, "{dir}/flaky.sh"]`)
	p.gate(1, "--stability", "--engine", "flaky.yaml", "built-ins/thrown/symbol.js").has("UNSTABLE test/built-ins/thrown/symbol.js", "1 of 1 file varied")
}

func TestCompare(t *testing.T) {
	p := gated(t)
	p.writeTest("built-ins/Map/es2015.js", "", "throw new Error('a|b')")
	p.writeTest("language/negative/string.js", "", "")
	p.writeTest("language/new.js", "", "")
	p.removeTest("annexB")
	p.run(1, "--suite", "default", "--json", "new.json")
	p.run(1, "--compare", "base.json", "new.json").has(
		"broken (1):\n  test/built-ins/Map/es2015.js (pass → fail) Error: a|b\n",
		"fixed (1):\n  test/language/negative/string.js", "added (1):\n  test/language/new.js", "removed (1):\n  test/annexB/escape.js")
	p.run(1, "--compare", "base.json", "new.json", "--markdown", "-").has(`| test/built-ins/Map/es2015.js | pass → fail | Error: a\|b |`)
	p.run(0, "--compare", "new.json", "new.json").has("broken 0  fixed 0  added 0  removed 0")
	p.run(0, "--from", "new.json", "--beside", "base.json", "--markdown", "-").has("| area | files | Plover | base.json |", "| annexB | 1 | – | 1 (100.00%) |")
}
