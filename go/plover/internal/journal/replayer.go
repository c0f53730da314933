package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const theEnd = "the end of the run"

// Replayer reads a journal a line at a time.
type Replayer struct {
	in   *bufio.Reader
	line int // the number of the last whole line that was read
}

// NewReplayer reads the header.
func NewReplayer(in io.Reader) (*Replayer, Settings, error) {
	r := &Replayer{in: bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))}
	var h header
	err := r.read(&h)
	switch {
	case err != nil && !errors.Is(err, ErrCut) && !errors.Is(err, ErrInvalid):
	case err != nil, h.Format != Format:
		err = fmt.Errorf("%w: it does not start with a %q header", ErrInvalid, Format)
	case h.Version != version:
		err = fmt.Errorf("%w: it has version %d, and this program reads version %d", ErrInvalid, h.Version, version)
	case h.Locale == "", h.TimeZone == "":
		err = r.Invalid(errors.New("the header needs a locale and a timeZone"))
	}
	return r, h.Settings, err
}

// read decodes the next line that is not blank. A last line that is not whole JSON is the cut.
func (r *Replayer) read(into any) error {
	for {
		text, err := r.in.ReadBytes('\n')
		switch {
		case err == io.EOF && !json.Valid(text):
			return fmt.Errorf("%w after line %d, and was replayed up to there", ErrCut, r.line)
		case err != nil && err != io.EOF:
			return fmt.Errorf("cannot read the journal: %w", err)
		}
		if r.line++; len(bytes.TrimSpace(text)) == 0 {
			continue
		}
		if err := json.Unmarshal(text, into); err != nil {
			return r.Invalid(err)
		}
		return nil
	}
}

func (r *Replayer) next() (e entry, err error) {
	if err := r.read(&e); err != nil {
		return e, err
	}
	if e.End == "" && (e.Function == "" || (e.Result == nil) == (e.Thrown == nil)) {
		return e, r.Invalid(errors.New(`expected "call" with either "result" or "throw", or "end"`))
	}
	return e, nil
}

// Exchange answers a call from the journal.
func (r *Replayer) Exchange(call Call, _ func() Outcome) (Outcome, error) {
	e, err := r.next()
	switch {
	case err != nil:
		return Outcome{}, err
	case e.End == finished:
		return Outcome{}, &DivergenceError{r.line, theEnd, call.String()}
	case e.End != "":
		return Outcome{}, fmt.Errorf("%w at line %d, where the recorded run was %s", ErrCut, r.line, e.End)
	case e.Function != call.Function || !slices.EqualFunc(e.Arguments, call.Arguments, sameJSON):
		return Outcome{}, &DivergenceError{r.line, e.String(), call.String()}
	}
	return e.Outcome, nil
}

// sameJSON ignores the spelling, which a tool that rewrote the journal may have changed, but not the order of keys.
func sameJSON(a, b json.RawMessage) bool {
	if bytes.Equal(a, b) {
		return true
	}
	for left, right := json.NewDecoder(bytes.NewReader(a)), json.NewDecoder(bytes.NewReader(b)); ; {
		x, errX := left.Token()
		y, errY := right.Token()
		if x != y || errX != nil || errY != nil {
			return errX == io.EOF && errY == io.EOF
		}
	}
}

// Invalid describes a fault in the last line.
func (r *Replayer) Invalid(fault error) error {
	return fmt.Errorf("%w: line %d: %w", ErrInvalid, r.line, fault)
}

// Close checks that a replay which ran to its end has used the whole journal.
func (r *Replayer) Close(stopped error) error {
	if stopped != nil {
		return nil
	}
	e, err := r.next()
	if err == nil && e.End == "" {
		return &DivergenceError{r.line, e.String(), theEnd}
	}
	return err
}
