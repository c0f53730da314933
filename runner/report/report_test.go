package report

import (
	"bytes"
	"encoding/xml"
	"os/exec"
	"strings"
	"testing"

	"github.com/plover-js/plover/runner/baseline"
	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/result"
)

const hostile = "</script><img src=x onerror=\"document.title='run'\"> ]]> &amp; |`*[a](b)* @you \x00\x1b[2J\r\n\u202e\xff /*DATA*/"

// shownHostile is how hostile must read in every format.
const shownHostile = `</script><img src=x onerror="document.title='run'"> ]]> &amp; |` + "`" + `*[a](b)* @you \x00\x1b[2J\r\n\u202e\xff /*DATA*/`

func failing(name, message string) result.File {
	return result.File{File: name, Status: result.Fail, Variants: []result.Variant{{Variant: job.Strict, Status: result.Fail, Message: message, Line: 3}}}
}

func hostileRun() *result.Run {
	file := failing("test/"+hostile+".js", hostile)
	file.Features = []string{hostile}
	return &result.Run{Origin: result.Origin{Partial: hostile}, Files: []result.File{file}}
}

func TestTextStaysTextInATerminal(t *testing.T) {
	run := hostileRun()
	changes := baseline.Baseline{}.Check(run, nil)
	for _, text := range []string{
		Summary(run), Failures(run), Causes(run), Slowest(run, 1), Comparison(changes),
		Gate(changes, func(baseline.Change) string { return "" }, ""),
	} {
		if !strings.Contains(text, shownHostile) || strings.ContainsAny(text, "\x00\x1b\r\u202e") {
			t.Errorf("got %q", text)
		}
	}
}

func TestTextStaysTextInMarkdown(t *testing.T) {
	run := hostileRun()
	columns := []Column{{hostile, run}, {"other", &result.Run{}}}
	for _, text := range []string{Markdown(columns), MarkdownComparison(baseline.Baseline{}.Check(run, nil))} {
		const want = "&lt;/script&gt;&lt;img src=x onerror=\"document.title='run'\"&gt; \\]\\]&gt; &amp;amp; \\|\\`\\*\\[a\\](b)\\* @&#8288;you \\\\x00"
		if !strings.Contains(text, want) || strings.ContainsAny(text, "<\x00\x1b\r") {
			t.Errorf("got %q", text)
		}
	}
}

func TestTextStaysTextInJUnit(t *testing.T) {
	var document bytes.Buffer
	if err := JUnit(&document, hostileRun(), false, nil); err != nil {
		t.Fatal(err)
	}
	var got junitSuites
	if err := xml.Unmarshal(document.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	only := got.Suite.Cases[0]
	if got.Failures != 1 || only.Name != "test/"+shownHostile+".js" || only.Failure.Text != "strict, line 3: "+shownHostile {
		t.Errorf("got %s", &document)
	}
}

func TestShellWordSurvivesTheShell(t *testing.T) {
	for _, word := range []string{"", "plain/x.js", "it's $(a) `b` *", strings.ReplaceAll(hostile, "\x00", `\`)} {
		got, err := exec.Command("bash", "-c", "printf %s "+ShellWord(word)).Output()
		if err != nil || string(got) != word {
			t.Errorf("%s came back as %q, %v", ShellWord(word), got, err)
		}
	}
}

func TestMarkdownTables(t *testing.T) {
	ours := baseline.Baseline{"test/built-ins/Map/a.js": "pass", "test/built-ins/b.js": "fail", "test/built-ins/Temporal/c.js": "skip"}.Run()
	theirs := baseline.Baseline{"test/built-ins/Map/a.js": "pass", "test/built-ins/b.js": "pass", "test/built-ins/Temporal/c.js": "pass"}.Run()
	for got, want := range map[string]string{
		Markdown([]Column{{"A", ours}}): `| area | files | pass | fail | skip | of executed | of all |
|---|--:|--:|--:|--:|--:|--:|
| built-ins | 2 | 1 | 1 | 0 | 50.00% | 50.00% |
| built-ins/Temporal | 1 | 0 | 0 | 1 | 0.00% | 0.00% |
| **total** | 3 | 1 | 1 | 1 | 50.00% | 33.33% |
`,
		Markdown([]Column{{"A", ours}, {"B", theirs}}): `| area | files | A | B |
|---|--:|--:|--:|
| built-ins | 2 | 1 (50.00%) | 2 (100.00%) |
| built-ins/Temporal | 1 | 0 (0.00%) | 1 (100.00%) |
| **total** | 3 | 1 (33.33%) | 3 (100.00%) |
| skipped |  | 1 | 0 |
| run by all | 2 | 1 (50.00%) | 2 (100.00%) |
`,
	} {
		if got != want {
			t.Errorf("got:\n%swant:\n%s", got, want)
		}
	}
}
