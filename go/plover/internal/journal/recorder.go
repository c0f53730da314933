package journal

import (
	"encoding/json"
	"fmt"
	"io"
)

// Recorder writes each line at once, so that a crash loses no call that had returned.
type Recorder struct {
	out *json.Encoder
	err error
}

// NewRecorder writes the header.
func NewRecorder(w io.Writer, settings Settings) (*Recorder, error) {
	r := &Recorder{out: json.NewEncoder(w)}
	return r, r.write(header{Format, version, settings})
}

func (r *Recorder) write(line any) error {
	if r.err == nil {
		if err := r.out.Encode(line); err != nil {
			r.err = fmt.Errorf("cannot write the journal: %w", err)
		}
	}
	return r.err
}

// Exchange performs a call and records it.
func (r *Recorder) Exchange(call Call, perform func() Outcome) (Outcome, error) {
	outcome := perform()
	return outcome, r.write(entry{Call: call, Outcome: outcome})
}

// Invalid describes a fault in the last outcome.
func (r *Recorder) Invalid(fault error) error { return fmt.Errorf("%w: %w", ErrInvalid, fault) }

// Close records the end of the run, and why it was stopped if it was.
func (r *Recorder) Close(stopped error) error {
	if stopped != nil {
		return r.write(entry{End: "stopped: " + stopped.Error()})
	}
	return r.write(entry{End: finished})
}
