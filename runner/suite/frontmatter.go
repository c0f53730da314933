package suite

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/job"
)

// Test is one test file.
type Test struct {
	Name string
	// Source is the text of the file, as UTF-8.
	Source []byte
	Metadata
}

// Metadata is the part of a test's frontmatter that bears on running and reporting it.
type Metadata struct {
	Flags    []string  `yaml:"flags"`
	Includes []string  `yaml:"includes"`
	Features []string  `yaml:"features"`
	Negative *Negative `yaml:"negative"`
	ES6ID    string    `yaml:"es6id"`
}

// Negative is the error that a test must throw.
type Negative struct {
	Phase job.Phase `yaml:"phase"`
	// Type is the name of the error's constructor.
	Type string `yaml:"type"`
}

var knownFlags = []string{
	"onlyStrict", "noStrict", "module", "raw", "async", "generated",
	"CanBlockIsFalse", "CanBlockIsTrue", "non-deterministic",
}

// Load reads a test.
func (s *Suite) Load(name string) (*Test, error) {
	source, err := files.ReadText(s.Path(name))
	if err != nil {
		return nil, fmt.Errorf("unreadable test: %w", errors.Unwrap(err))
	}
	metadata, err := ParseFrontmatter(source)
	if err != nil {
		return nil, fmt.Errorf("malformed frontmatter: %w", err)
	}
	return &Test{Name: name, Source: source, Metadata: metadata}, nil
}

// ParseFrontmatter reads the YAML between /*--- and ---*/. A file without any has no metadata.
func ParseFrontmatter(source []byte) (Metadata, error) {
	var m Metadata
	before, rest, found := bytes.Cut(source, []byte("/*---"))
	if !found {
		return m, nil
	}
	text, _, found := bytes.Cut(rest, []byte("---*/"))
	if !found {
		return m, errors.New("/*--- has no closing ---*/")
	}
	// Leading blank lines make the YAML parser's line numbers those of the file.
	padding := bytes.Repeat([]byte("\n"), bytes.Count(before, []byte("\n")))
	if err := files.DecodeYAML(append(padding, text...), &m, files.AnyFields); err != nil {
		return m, err
	}
	return m, m.validate()
}

func (m *Metadata) validate() error {
	for _, flag := range m.Flags {
		if !slices.Contains(knownFlags, flag) {
			return fmt.Errorf("unknown flag %q", flag)
		}
	}
	for _, pair := range [][2]string{{"onlyStrict", "noStrict"}, {"onlyStrict", "raw"}, {"CanBlockIsTrue", "CanBlockIsFalse"}} {
		if m.HasFlag(pair[0]) && m.HasFlag(pair[1]) {
			return fmt.Errorf("the flags %s and %s contradict each other", pair[0], pair[1])
		}
	}
	for _, include := range m.Includes {
		if !filepath.IsLocal(include) {
			return fmt.Errorf("include %q is outside the harness folder", include)
		}
	}
	if n := m.Negative; n != nil {
		if n.Phase != job.Parse && n.Phase != job.Resolution && n.Phase != job.Runtime {
			return fmt.Errorf("negative phase %q is not parse, resolution or runtime", n.Phase)
		}
		if n.Type == "" {
			return errors.New("negative has no type")
		}
	}
	return nil
}

// HasFlag reports whether the frontmatter lists flag.
func (m *Metadata) HasFlag(flag string) bool { return slices.Contains(m.Flags, flag) }

// NeedsTemporal reports whether the test is tagged Temporal.
func (m *Metadata) NeedsTemporal() bool { return slices.Contains(m.Features, "Temporal") }

// NeedsIntl reports whether the named test assumes ECMA-402.
func NeedsIntl(name string) bool {
	return Within(name, "test/intl402") || Within(name, "test/staging/intl402")
}

// Variants returns the ways in which the test must be run.
func (m *Metadata) Variants() []job.Variant {
	switch {
	case m.HasFlag("module"):
		return []job.Variant{job.Module}
	case m.HasFlag("raw"):
		return []job.Variant{job.Raw}
	case m.HasFlag("onlyStrict"):
		return []job.Variant{job.Strict}
	case m.HasFlag("noStrict"):
		return []job.Variant{job.Sloppy}
	}
	return []job.Variant{job.Sloppy, job.Strict}
}

// Harness returns the names of the files to evaluate before the test, in order.
func (m *Metadata) Harness() []string {
	if m.HasFlag("raw") {
		return nil
	}
	names := []string{"harness/assert.js", "harness/sta.js"}
	if m.HasFlag("async") {
		names = append(names, "harness/doneprintHandle.js")
	}
	for _, include := range m.Includes {
		if name := "harness/" + include; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Job returns the request to run one variant of a test.
func (s *Suite) Job(t *Test, variant job.Variant) job.Job {
	return job.Job{
		Root:     s.Root,
		File:     t.Name,
		Variant:  variant,
		Harness:  t.Harness(),
		Async:    t.HasFlag("async"),
		CanBlock: !t.HasFlag("CanBlockIsFalse"),
	}
}
