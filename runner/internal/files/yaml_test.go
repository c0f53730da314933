package files

import "testing"

func TestYAMLErrorsNameTheFieldTheLineAndWhatBelongsThere(t *testing.T) {
	for text, want := range map[string]string{
		"just words":                   `line 1: the document must be a mapping, such as "name: value", not "just words"`,
		"name: x\nwords: one":          `line 2: words must be a list, such as [a, b], not "one"`,
		"words: [a, {file}]":           "line 1: item 2 of words must be text (in quotes, if it starts with { or [), not a mapping",
		"inner:\n  reasons: [a]":       `line 2: inner.reasons must be a mapping, such as "name: value", not a list`,
		"inner:\n  reasons:\n   a: []": "line 3: inner.reasons.a must be text (in quotes, if it starts with { or [), not a list",
		"inner: {reason: x}":           `line 1: there is no field "inner.reason"; the fields are reasons`,
		"[a]: b":                       "line 1: a field's name must be text, not a list",
		"name: a\nname: b":             `line 2: mapping key "name" already defined at line 1`,
		"name: 'open":                  "yaml: found unexpected end of stream",
	} {
		var config struct {
			Name  string   `yaml:"name"`
			Words []string `yaml:"words"`
			Inner *struct {
				Reasons map[string]string `yaml:"reasons"`
			} `yaml:"inner"`
		}
		if err := DecodeYAML([]byte(text), &config, KnownFields); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
