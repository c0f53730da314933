package regexp

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strconv"
	"testing"
)

var answers = flag.String("answers", "testdata/node.jsonl", "the output of testdata/record.mjs")

// A recorded text is percent-encoded UTF-16.
type recordedText []uint16

func (t *recordedText) UnmarshalText(text []byte) error {
	for i := 0; i < len(text); i++ {
		unit := uint64(text[i])
		if unit == '%' {
			var err error
			if unit, err = strconv.ParseUint(string(text[i+2:i+6]), 16, 16); err != nil {
				return err
			}
			i += 5
		}
		*t = append(*t, uint16(unit))
	}
	return nil
}

// findEveryWay searches with each program and, if the input is ASCII, both kinds of unit.
// It leaves out the ways that it has not finished after some ten million steps.
func findEveryWay(re *Regexp, input []uint16, from int) (results map[string][]int32) {
	polls := 0
	m := Matcher{Poll: func() {
		if polls++; polls > 10_000 {
			panic(errTooSlow)
		}
	}}
	defer func() {
		if thrown := recover(); thrown != nil && thrown != errTooSlow {
			panic(thrown)
		}
	}()
	sticky := re.flags.Has(Sticky)
	results = map[string][]int32{}
	found, _ := m.FindUTF16(re, input, from, sticky)
	results["UTF-16"] = slices.Clone(found)
	if !slices.ContainsFunc(input, func(u uint16) bool { return u > 127 }) {
		text := make([]byte, len(input))
		for i, u := range input {
			text[i] = byte(u)
		}
		found, _ = m.FindASCII(re, string(text), from, sticky)
		results["ASCII"] = slices.Clone(found)
	}
	found = nil
	if searchMemoised(&m, re, input, from, sticky) {
		found = slices.Clone(m.registers[:m.program.captures])
	}
	results["memoised"] = found
	m.Unoptimized = true
	results["unoptimised"], _ = m.FindUTF16(re, input, from, sticky)
	return results
}

func TestAgainstNode(t *testing.T) {
	data, err := os.ReadFile(*answers)
	if err != nil {
		t.Fatal(err)
	}
	matches := 0
	for line := range bytes.Lines(data) {
		var pattern recordedText
		var letters string
		var searches []json.RawMessage
		if err := json.Unmarshal(line, &[]any{&pattern, &letters, &searches}); err != nil {
			t.Fatal(err)
		}
		flags, err := ParseFlags(letters)
		if err != nil {
			t.Fatal(err)
		}
		name, _, _ := bytes.Cut(line, []byte(`",[[`))
		re, err := Compile(pattern, flags)
		if (err == nil) != (searches != nil) {
			t.Errorf("%s: Node disagrees with error %v", name, err)
			continue
		}
		for _, search := range searches {
			var input recordedText
			var from int
			var want []int32
			if err := json.Unmarshal(search, &[]any{&input, &from, &want}); err != nil {
				t.Fatal(err)
			}
			matches += min(len(want), 1)
			results := findEveryWay(re, input, from)
			if _, finished := results["memoised"]; !finished {
				t.Errorf("%s: %s: too slow", name, search)
			}
			for way, got := range results {
				if !slices.Equal(got, want) {
					t.Errorf("%s: %s: %s gives %v", name, search, way, got)
					break
				}
			}
		}
	}
	if matches == 0 {
		t.Fatal("no recorded search matched")
	}
}
