// Package result holds what a run found, in the form that --json writes.
package result

import (
	"math"
	"strings"
	"time"

	"github.com/plover-js/plover/runner/job"
)

// Status is the verdict on a file or one of its variants.
type Status string

// The verdicts.
const (
	Pass Status = "pass"
	Fail Status = "fail"
	Skip Status = "skip"
)

// Valid reports whether s is one of the verdicts.
func (s Status) Valid() bool { return s == Pass || s == Fail || s == Skip }

// Variant is the verdict on one way of running a file.
type Variant struct {
	Variant job.Variant `json:"variant"`
	Status  Status      `json:"status"`
	// Message is the cause of a failure or the reason for a skip.
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	// Output is what a failing variant printed.
	Output []string `json:"output,omitempty"`
}

// File is the verdict on a test file, which passes when all its variants do.
type File struct {
	File     string    `json:"file"`
	Status   Status    `json:"status"`
	Variants []Variant `json:"variants"`
	Features []string  `json:"features,omitempty"`
	Edition  string    `json:"edition,omitempty"`
	// Subtests is how many subtests the file declared. PassedSubtests names, sorted, those that pass in a file that does not.
	Subtests       int      `json:"subtests,omitempty"`
	PassedSubtests []string `json:"passed_subtests,omitempty"`
	// Unstable is set if repeated runs disagreed.
	Unstable bool `json:"unstable,omitempty"`
	// Elapsed is never written, since it varies from run to run.
	Elapsed time.Duration `json:"-"`
}

// Cause returns the message of the first variant that did not pass.
func (f *File) Cause() string {
	for _, v := range f.Variants {
		if v.Status != Pass {
			return v.Message
		}
	}
	return ""
}

// Run is the results of one run, in path order.
type Run struct {
	Origin
	Files []File `json:"results"`
}

// Origin says what a run's results are the results of.
type Origin struct {
	Engine string `json:"engine,omitempty"`
	Shard  Shard  `json:"shard,omitzero"`
	// Partial says why the run stopped short of its selection.
	Partial string `json:"partial,omitempty"`
	// Selection names the paths and criteria that narrowed the run, if any did.
	Selection string `json:"selection,omitempty"`
}

// Coverage is the Caveat and the Selection, for a reader who has not seen the command.
func (o Origin) Coverage() string {
	if o.Selection == "" {
		return o.Caveat()
	}
	return strings.TrimSuffix("only "+o.Selection+"; "+o.Caveat(), "; ")
}

// Caveat says in what ways the run is partial, and is empty for a whole one.
func (o Origin) Caveat() string {
	if o.Shard.Total == 0 {
		return o.Partial
	}
	return strings.TrimSuffix("shard "+o.Shard.String()+"; "+o.Partial, "; ")
}

// Totals counts files by status.
type Totals struct {
	Pass int `json:"pass"`
	Fail int `json:"fail"`
	Skip int `json:"skip"`
}

// Totals counts the run's files.
func (r *Run) Totals() Totals {
	var t Totals
	for i := range r.Files {
		t.Add(r.Files[i].Status)
	}
	return t
}

// Subtests counts the subtests of the files that say how many they have.
func (r *Run) Subtests() (passed, all int) {
	for i := range r.Files {
		f := &r.Files[i]
		if all += f.Subtests; f.Status == Pass {
			passed += f.Subtests
		} else {
			passed += min(f.Subtests, len(f.PassedSubtests))
		}
	}
	return passed, all
}

// Add counts one file.
func (t *Totals) Add(s Status) {
	switch s {
	case Pass:
		t.Pass++
	case Fail:
		t.Fail++
	case Skip:
		t.Skip++
	}
}

// All is the number of files.
func (t Totals) All() int { return t.Pass + t.Fail + t.Skip }

// OfExecuted is the percentage of passes among the files that were not skipped.
func (t Totals) OfExecuted() float64 { return percent(t.Pass, t.Pass+t.Fail) }

// OfAll is the percentage of passes among all files.
func (t Totals) OfAll() float64 { return percent(t.Pass, t.All()) }

// percent rounds to two places, but never up to 100.
func percent(part, whole int) float64 {
	if whole == 0 {
		return 0
	}
	rounded := math.Round(10000*float64(part)/float64(whole)) / 100
	if part < whole {
		return min(rounded, 99.99)
	}
	return rounded
}

// Shorten cuts text down to about limit bytes.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}
