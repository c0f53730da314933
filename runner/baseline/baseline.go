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
	"github.com/plover-js/plover/runner/platform"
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
	r, err := LoadRecord(path)
	return r.Baseline, err
}

// LoadOrEmpty is Load for a file that is about to be written and need not exist yet.
func LoadOrEmpty(path string) (Baseline, error) {
	r, err := LoadRecordOrEmpty(path)
	return r.Baseline, err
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
	Record
}

func parse(path string, data []byte) (Record, error) {
	damaged := func(offset int64, err error) error {
		before := data[:offset]
		line, column := 1+bytes.Count(before, []byte("\n")), max(1, len(before)-1-bytes.LastIndexByte(before, '\n'))
		return fmt.Errorf("%s:%d:%d: %w", path, line, column, err)
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal(data, &struct{}{}); errors.As(err, &syntax) {
		return Record{}, damaged(syntax.Offset, err)
	}
	p := parser{Decoder: json.NewDecoder(bytes.NewReader(data))}
	if err := p.document(); err != nil {
		return Record{}, damaged(p.InputOffset(), err)
	}
	return p.Record, nil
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
		switch key {
		case "results":
			err = p.results()
		case "subtests":
			if p.Decode(&p.Subtests) != nil {
				err = errors.New(`"subtests" must map each test to a list of names`)
			}
		default:
			err = p.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	if p.Baseline == nil {
		return errors.New(`there is no "results"`)
	}
	return nil
}

func (p *parser) results() error {
	switch token, _ := p.Token(); {
	case p.Baseline != nil:
		return errors.New(`"results" appears twice`)
	case token == json.Delim('['):
		return errResultList
	case token != json.Delim('{'):
		return errors.New(`"results" is not an object`)
	}
	p.Baseline = Baseline{}
	for p.More() {
		key, err := p.Token()
		if err != nil {
			return err
		}
		name, _ := key.(string)
		// A name in any other form would match no test, and so be gated by nothing.
		if isTest262 := strings.HasPrefix(name, "test/") && strings.HasSuffix(name, ".js"); !isTest262 && (platform.KindOf(name) == "" || !fs.ValidPath(name)) {
			return fmt.Errorf("%q is not a test's path, such as test/language/x.js or url/x.any.js", name)
		}
		if _, repeated := p.Baseline[name]; repeated {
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
		p.Baseline[name] = status
	}
	_, err := p.Token()
	return err
}

// Write writes the baseline sorted, one test a line.
func (b Baseline) Write(w io.Writer) error { return Record{Baseline: b}.Write(w) }

// Update records a run in the file at path, drops the tests named in gone, and leaves every
// other line alone. It returns the contents before and after. Shards may update one file at once.
func Update(path string, run *result.Run, gone []string) (before, after Baseline, err error) {
	old, updated, err := UpdateRecord(path, run, gone)
	return old.Baseline, updated.Baseline, err
}

// UpdateRecord is Update with the subtests.
func UpdateRecord(path string, run *result.Run, gone []string) (before, after Record, err error) {
	// The folder is locked, since the file itself is replaced.
	folder, err := os.Open(filepath.Dir(files.Resolve(path)))
	if err != nil {
		return before, after, err
	}
	defer func() { _ = folder.Close() }()
	_ = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX) // some network file systems have no locks

	if before, err = LoadRecordOrEmpty(path); err != nil {
		return before, after, err
	}
	after = before.with(run, gone)
	return before, after, files.Write(path, after.Write)
}
