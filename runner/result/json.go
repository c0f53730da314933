package result

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// WriteJSON writes the run in the form of --json, one test a line.
func (r *Run) WriteJSON(w io.Writer) error {
	type summary struct {
		Totals
		PassPct float64 `json:"pass_pct"`
	}
	totals := r.Totals()
	head, err := json.Marshal(struct {
		Summary summary `json:"summary"`
		Origin
	}{summary{totals, totals.OfExecuted()}, r.Origin})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, `%s,"results":[`, head[:len(head)-1]); err != nil {
		return err
	}
	separator := "\n"
	for i := range r.Files {
		line, err := json.Marshal(&r.Files[i])
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s%s", separator, line); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, err = io.WriteString(w, "\n]}\n")
	return err
}

// ParseJSON reads what WriteJSON wrote.
func ParseJSON(data []byte) (*Run, error) {
	run := &Run{}
	if err := json.Unmarshal(data, run); err != nil {
		return nil, err
	}
	for i, f := range run.Files {
		if f.File == "" || !f.Status.Valid() || slices.ContainsFunc(f.Variants, func(v Variant) bool { return !v.Status.Valid() }) {
			return nil, fmt.Errorf(`result %d (%q) needs a "file", and each "status" must be pass, fail or skip`, i+1, f.File)
		}
	}
	return run, run.sort()
}

// sort puts the files in path order and folds repeats, which must agree.
func (r *Run) sort() (err error) {
	slices.SortStableFunc(r.Files, func(a, b File) int { return strings.Compare(a.File, b.File) })
	r.Files = slices.CompactFunc(r.Files, func(a, b File) bool {
		if a.File == b.File && a.Status != b.Status {
			err = fmt.Errorf("%q is recorded as both %s and %s", a.File, b.Status, a.Status)
		}
		return a.File == b.File
	})
	return err
}
