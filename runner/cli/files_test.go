package cli

import (
	"os"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestNoOutputOverwritesAnotherFileOfTheRun(t *testing.T) {
	p := newProject(t)
	const recorded = `{"results": {}}`
	p.write("real/b.json", recorded)
	p.write("real/deep/engine.yaml", "worker: [cat]")
	p.must(os.Symlink("real", p.path("link")))
	p.must(os.Symlink("real/deep", p.path("deep")))
	p.must(os.Symlink("real/new.json", p.path("dangling")))
	p.must(os.Link(p.path("real/b.json"), p.path("hard.json")))
	for _, args := range [][]string{
		{"--baseline", "real/b.json", "--json", "link/b.json"},
		{"--baseline", "real/b.json", "--junit", "hard.json"},
		{"--baseline", "real/b.json", "--state", "deep/../b.json"},
		{"--from", "link/b.json", "--html", "real/b.json"},
		{"--compare", "real/b.json", "real/b.json", "--markdown", "link/b.json"},
		{"--json", "real/new.json", "--html", "link/new.json"},
		{"--json", "dangling", "--html", "real/new.json"},
		{"--engine", "deep/engine.yaml", "--json", "real/deep/engine.yaml"},
		{"--json", "-", "--html", "/dev/stdout"},
	} {
		p.run(2, args...).has("is named twice")
	}
	p.run(2, "--json", "vendor/test262/harness/assert.js").has("a file of the suite")
	if got := p.read("real/b.json"); got != recorded {
		t.Errorf("the baseline is now %s", got)
	}
}

func TestATestMayBeUTF16(t *testing.T) {
	p := newProject(t)
	for name, order := range map[string]unicode.Endianness{"little": unicode.LittleEndian, "big": unicode.BigEndian} {
		for file, source := range map[string]string{
			"script.js":        "/*---\nfeatures: [wide]\nnegative: {phase: runtime, type: RangeError}\n---*/\nif ('é'.length === 1) throw new RangeError();",
			"module.js":        "/*---\nfeatures: [wide]\nflags: [module]\n---*/\nimport v from './value_FIXTURE.js'; if (v !== '\\xe9') throw v;",
			"value_FIXTURE.js": "export default 'é';",
		} {
			text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(source)
			p.must(err)
			p.write("vendor/test262/test/wide/"+name+"/"+file, text)
		}
	}
	p.run(0, "--feature", "wide", "wide").has("pass 4  fail 0")
}

func TestAFailingRunNamesItsFirstFailures(t *testing.T) {
	p := newProject(t)
	for _, name := range []string{"a", "b", "c", "d", "e", "f", "g"} {
		p.writeTest("bad/"+name+".js", "flags: [raw]", "throw new TypeError('"+name+"');")
	}
	p.run(1, "bad").has("FAIL test/bad/a.js: TypeError: a\n", "FAIL test/bad/e.js", "and 2 more: --verbose").lacks("f.js")
	p.run(1, "bad/g.js").has("FAIL test/bad/g.js").lacks("more")
}
