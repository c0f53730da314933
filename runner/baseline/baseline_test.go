package baseline

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/plover-js/plover/runner/result"
)

const clean = `{
  "results": {
    "test/a<b>.js": "pass",
    "test/b.js": "fail",
    "test/c.js": "skip"
  }
}
`

var recorded = Baseline{"test/c.js": result.Skip, "test/b.js": result.Fail, "test/a<b>.js": result.Pass}

func load(t *testing.T, text string) (Baseline, error) {
	path := filepath.Join(t.TempDir(), "b.json")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func TestWriteSortsOneTestALine(t *testing.T) {
	var got bytes.Buffer
	if err := recorded.Write(&got); err != nil || got.String() != clean {
		t.Errorf("got %v:\n%s", err, &got)
	}
}

func TestLoadReadsAnyWayOfSaving(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		clean, utf16, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), strings.Join(strings.Fields(clean), ""),
		`{"summary": {"results": [1]},` + clean[1:],
	} {
		if got, err := load(t, text); err != nil || !maps.Equal(got, recorded) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestDamageIsNamedWithItsPlace(t *testing.T) {
	edit := func(old, new string) string { return strings.Replace(clean, old, new, 1) }
	for text, want := range map[string]string{
		"":                           "b.json:1:1: unexpected end",
		"null":                       `expected {"results"`,
		"{}":                         `there is no "results"`,
		`{"results": null}`:          "not an object",
		`{"results": []}`:            "as --json writes it",
		clean + clean:                "b.json:8:1: invalid character",
		edit(`"fail",`, `"fail"`):    "b.json:5:5: invalid character",
		edit(`"fail"`, `"FAIL"`):     `b.json:4:23: the status of "test/b.js" is "FAIL"`,
		edit(`"fail"`, `null`):       `b.json:4:21: the status of "test/b.js"`,
		edit(`/c.js`, `/b.js`):       `b.json:5:15: "test/b.js" is recorded twice`,
		edit(`test/c`, `test\\c`):    "is not a test's path",
		edit("{", `{"results": {},`): "appears twice",
	} {
		if got, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want %q", text, got, err, want)
		}
	}
	for end := range len(clean) - 1 {
		if got, err := parse("b.json", []byte(clean[:end])); err == nil {
			t.Errorf("cut after %d bytes, it was read as %v", end, got)
		}
	}
}

func TestWhichChangesAreRegressions(t *testing.T) {
	want := map[string]bool{"pass>fail": true, "pass>skip": true, "pass>": true, ">fail": true}
	statuses := []result.Status{"", result.Pass, result.Fail, result.Skip}
	runOf := func(status result.Status) *result.Run {
		if status == "" {
			return &result.Run{}
		}
		return Baseline{"test/x.js": status}.Run()
	}
	for _, before := range statuses {
		for _, after := range statuses {
			name := string(before + ">" + after)
			changes := Compare(runOf(before), runOf(after))
			if (len(changes) == 0) != (before == after) || (len(changes.Regressions()) == 1) != want[name] {
				t.Errorf("%s: got %+v", name, changes)
			}
		}
	}
}
