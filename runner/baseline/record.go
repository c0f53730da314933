package baseline

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/result"
)

// Record is all that a baseline's file holds.
type Record struct {
	Baseline Baseline `json:"results"`
	// Subtests has, for a file that fails, the subtests that pass.
	Subtests map[string][]string `json:"subtests,omitempty"`
}

// LoadRecord is Load with the subtests.
func LoadRecord(path string) (Record, error) {
	data, err := files.ReadText(path)
	if err != nil {
		return Record{}, err
	}
	return parse(path, data)
}

// LoadRecordOrEmpty is LoadOrEmpty with the subtests.
func LoadRecordOrEmpty(path string) (Record, error) {
	r, err := LoadRecord(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Record{Baseline: Baseline{}}, nil
	}
	return r, err
}

// Run returns the record as a run that has statuses and passed subtests, and nothing else.
func (r Record) Run() *result.Run {
	run := r.Baseline.Run()
	for i := range run.Files {
		run.Files[i].PassedSubtests = r.Subtests[run.Files[i].File]
	}
	return run
}

// with returns the record after a run, less the tests named in gone.
func (r Record) with(run *result.Run, gone []string) Record {
	after := Record{Baseline: Baseline{}, Subtests: map[string][]string{}}
	maps.Copy(after.Baseline, r.Baseline)
	maps.Copy(after.Subtests, r.Subtests)
	for i := range run.Files {
		f := &run.Files[i]
		after.Baseline[f.File] = f.Status
		if after.Subtests[f.File] = f.PassedSubtests; len(f.PassedSubtests) == 0 {
			delete(after.Subtests, f.File)
		}
	}
	for _, name := range gone {
		delete(after.Baseline, name)
		delete(after.Subtests, name)
	}
	return after
}

// Write writes the record sorted, one test or subtest a line.
func (r Record) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// Check compares a run of some tests with the record. gone names the recorded
// tests that the run should have covered and that no longer exist.
func (r Record) Check(run *result.Run, gone []string) Changes {
	var changes Changes
	for i := range run.Files {
		f := &run.Files[i]
		change := Change{File: f.File, Old: r.Baseline[f.File], New: f.Status, Cause: f.Cause()}
		if change.Old != result.Pass && change.New != result.Pass {
			lost := missing(r.Subtests[f.File], f.PassedSubtests)
			change.LostSubtests, change.GainedSubtests = len(lost), len(missing(f.PassedSubtests, r.Subtests[f.File]))
			if len(lost) > 0 {
				change.Cause = "no longer passing: " + quoteFirst(lost)
			}
		}
		if change.Old != change.New || change.LostSubtests+change.GainedSubtests > 0 {
			changes = append(changes, change)
		}
	}
	for _, name := range gone {
		changes = append(changes, Change{File: name, Old: r.Baseline[name], LostSubtests: len(r.Subtests[name])})
	}
	slices.SortFunc(changes, func(a, b Change) int { return strings.Compare(a.File, b.File) })
	return changes
}

// missing returns those of wanted that present lacks. A name that is wanted twice must be present twice.
func missing(wanted, present []string) (names []string) {
	counts := map[string]int{}
	for _, name := range present {
		counts[name]++
	}
	for _, name := range wanted {
		if counts[name]--; counts[name] < 0 {
			names = append(names, name)
		}
	}
	return names
}

func quoteFirst(names []string) string {
	const most = 3
	text := fmt.Sprintf("%q", names[0])
	for _, name := range names[1:min(most, len(names))] {
		text += fmt.Sprintf(", %q", name)
	}
	if len(names) > most {
		text += fmt.Sprintf(" and %d more", len(names)-most)
	}
	return text
}
