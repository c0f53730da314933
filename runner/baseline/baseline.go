// Package baseline keeps the recorded status of each test, and compares runs with it.
// Baselines and --state files have the same form.
package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/result"
)

// Baseline maps a test's name to its status.
type Baseline map[string]result.Status

// Of returns the statuses of a run.
func Of(run *result.Run) Baseline {
	b := make(Baseline, len(run.Files))
	for i := range run.Files {
		b[run.Files[i].File] = run.Files[i].Status
	}
	return b
}

// Names returns the recorded tests in path order.
func (b Baseline) Names() []string { return slices.Sorted(maps.Keys(b)) }

// Run returns the baseline as a run that has statuses and nothing else.
func (b Baseline) Run() *result.Run {
	run := &result.Run{}
	for _, name := range b.Names() {
		run.Files = append(run.Files, result.File{File: name, Status: b[name], Variants: []result.Variant{}})
	}
	return run
}

// Load reads a baseline. The error for a damaged one names the line and column.
func Load(path string) (Baseline, error) {
	data, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	return parse(path, data)
}

// LoadOrEmpty is Load for a file that is about to be written and need not exist yet.
func LoadOrEmpty(path string) (Baseline, error) {
	b, err := Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Baseline{}, nil
	}
	return b, err
}

// LoadRun reads either a baseline or what --json wrote.
func LoadRun(path string) (*result.Run, error) {
	data, err := files.ReadText(path)
	if err != nil {
		return nil, err
	}
	b, err := parse(path, data)
	if err == nil {
		return b.Run(), nil
	}
	if !errors.Is(err, errResultList) {
		return nil, err
	}
	run, err := result.ParseJSON(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return run, nil
}

var errResultList = errors.New(`"results" is a list, as --json writes it; a baseline maps each test to its status`)

// parser reads token by token, because decoding into a map would hide repeated names and lose positions.
type parser struct {
	*json.Decoder
	baseline Baseline
}

func parse(path string, data []byte) (Baseline, error) {
	damaged := func(offset int64, err error) error {
		before := data[:offset]
		line, column := 1+bytes.Count(before, []byte("\n")), max(1, len(before)-1-bytes.LastIndexByte(before, '\n'))
		return fmt.Errorf("%s:%d:%d: %w", path, line, column, err)
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal(data, &struct{}{}); errors.As(err, &syntax) {
		return nil, damaged(syntax.Offset, err)
	}
	p := parser{Decoder: json.NewDecoder(bytes.NewReader(data))}
	if err := p.document(); err != nil {
		return nil, damaged(p.InputOffset(), err)
	}
	return p.baseline, nil
}

func (p *parser) document() error {
	if token, _ := p.Token(); token != json.Delim('{') {
		return errors.New(`expected {"results": {...}}`)
	}
	for p.More() {
		key, err := p.Token()
		if err != nil {
			return err
		}
		if key == "results" {
			err = p.results()
		} else {
			err = p.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	if p.baseline == nil {
		return errors.New(`there is no "results"`)
	}
	return nil
}

func (p *parser) results() error {
	switch token, _ := p.Token(); {
	case p.baseline != nil:
		return errors.New(`"results" appears twice`)
	case token == json.Delim('['):
		return errResultList
	case token != json.Delim('{'):
		return errors.New(`"results" is not an object`)
	}
	p.baseline = Baseline{}
	for p.More() {
		key, err := p.Token()
		if err != nil {
			return err
		}
		name, _ := key.(string)
		// A name in any other form would match no test, and so be gated by nothing.
		if !strings.HasPrefix(name, "test/") || !strings.HasSuffix(name, ".js") {
			return fmt.Errorf("%q is not a test's path, such as test/language/x.js", name)
		}
		if _, repeated := p.baseline[name]; repeated {
			return fmt.Errorf("%q is recorded twice", name)
		}
		var value json.RawMessage
		if err := p.Decode(&value); err != nil {
			return err
		}
		var status result.Status
		if json.Unmarshal(value, &status) != nil || !status.Valid() {
			return fmt.Errorf(`the status of %q is %s, not "pass", "fail" or "skip"`, name, value)
		}
		p.baseline[name] = status
	}
	_, err := p.Token()
	return err
}

// Write writes the baseline sorted, one test a line.
func (b Baseline) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(map[string]Baseline{"results": b})
}

// Update records a run in the file at path, drops the tests named in gone, and leaves every
// other line alone. It returns the contents before and after. Shards may update one file at once.
func Update(path string, run *result.Run, gone []string) (before, after Baseline, err error) {
	// The folder is locked, since the file itself is replaced.
	folder, err := os.Open(filepath.Dir(files.Resolve(path)))
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = folder.Close() }()
	_ = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX) // some network file systems have no locks

	if before, err = LoadOrEmpty(path); err != nil {
		return nil, nil, err
	}
	after = maps.Clone(before)
	maps.Copy(after, Of(run))
	for _, name := range gone {
		delete(after, name)
	}
	return before, after, files.Write(path, after.Write)
}
