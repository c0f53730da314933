package suite

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/plover-js/plover/runner/job"
)

const sample = `// A comment.
/*---
es6id: 1.2
description: >
  Folded text with: a colon
info: |
  flags: [raw]

    negative: not really
flags: [onlyStrict, async]
includes:
  - a.js
  - b.js
features: [let,
  BigInt]
negative:
  phase: parse
  type: SyntaxError
---*/
var a;
`

func TestFrontmatterWithAnyLineEnd(t *testing.T) {
	want := Metadata{
		Flags: []string{"onlyStrict", "async"}, Includes: []string{"a.js", "b.js"}, Features: []string{"let", "BigInt"},
		Negative: &Negative{job.Parse, "SyntaxError"}, ES6ID: "1.2",
	}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		source := strings.ReplaceAll(sample, "\n", end)
		data := []byte(source)
		if got, err := ParseFrontmatter(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v", end, got, err)
		}
		if string(data) != source {
			t.Errorf("%q: the source was altered", end)
		}
	}
}

func TestMalformedFrontmatter(t *testing.T) {
	for source, want := range map[string]string{
		"/*---\nflags: [raw]\n":                       "no closing",
		"\n\n/*---\nflags: raw\n---*/":                `line 4: flags must be a list, such as [a, b], not "raw"`,
		"/*---\nflags: []\nflags: [raw]\n---*/":       "already defined",
		"/*---\nflags: [onlyStrict, noStrict]\n---*/": "contradict",
		"/*---\nincludes: [../test/x.js]\n---*/":      "outside the harness",
		"/*---\nnegative: {phase: parse}\n---*/":      "no type",
		"/*---\nnegative: {type: SyntaxError}\n---*/": `phase ""`,
	} {
		if _, err := ParseFrontmatter([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestDamagedFrontmatterIsAnErrorOrRunnable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const alphabet = " \n\r\t:-[]{}|>&*!#'\"\x00\xff"
	for range 3000 {
		source := []byte(sample)
		for range 1 + random.IntN(4) {
			source[random.IntN(len(source))] = alphabet[random.IntN(len(alphabet))]
		}
		m, err := ParseFrontmatter(source)
		if err == nil && (len(m.Variants()) == 0 || m.Negative != nil && m.Negative.Phase != job.Parse) {
			t.Fatalf("%q was read as %+v", source, m)
		}
	}
}

func TestEditions(t *testing.T) {
	for text, want := range map[string]string{"5": "ES5", "ES5.1": "ES5", "es6": "ES2015", "11": "ES2020", "2024": "ES2024", "ESNext": "ESNext"} {
		if got, err := ParseEdition(text); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "3", "99", "2014", "2999"} {
		if got, err := ParseEdition(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
	for want, m := range map[Edition]Metadata{
		ES5:  {},
		2015: {ES6ID: "1.2"},
		2020: {Features: []string{"BigInt", "let"}},
		Next: {Features: []string{"let", "never-heard-of"}},
	} {
		if got := m.Edition(); got != want {
			t.Errorf("%+v: got %v, want %v", m, got, want)
		}
	}
}
