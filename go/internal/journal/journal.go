// Package journal writes and reads the JSON Lines record of what a script asked of the outside:
// a header, lines for each call, and a line that says the run ended.
package journal

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"time"
)

// Format marks a journal's header.
const Format = "plover-journal"

const version = 2

var (
	// ErrCut means that the journal ends before its run did.
	ErrCut = errors.New("the journal is cut short")
	// ErrInvalid means that a line is not part of a journal.
	ErrInvalid = errors.New("the journal is not valid")
)

// Settings are what a script can learn about its host without a call.
type Settings struct {
	Locale   string `json:"locale"`
	TimeZone string `json:"timeZone"`
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Settings
	// Run tells this run's operations from those of others.
	Run string `json:"run,omitempty"`
}

// A Journal answers calls from its lines while it has any, and then records them. One that is only
// recorded has no lines to begin with, and one that is only replayed fails where they end.
//
// Finish and Sync may be called from any goroutine, and the rest from the runtime's.
type Journal struct {
	header  header
	secrets Secrets
	in      *reader // nil once the run is live
	out     *writer // nil in a replay
	// file is where a resumed run goes on.
	file *File
	// OnLive is called when a resumed run has used all its lines.
	OnLive func()
}

// Record returns a journal that writes to w, once Begin is called. If w has a Sync method, as a file
// does, the journal uses it.
func Record(w io.Writer, secrets Secrets) *Journal {
	return &Journal{secrets: secrets, out: newWriter(w)}
}

// Replay reads the header.
func Replay(r io.Reader, secrets Secrets) (*Journal, error) {
	j := &Journal{secrets: secrets, in: newReader(decoded(r))}
	return j, j.in.readHeader(&j.header)
}

// Resume is Replay and then Record on one file. A file with no whole header starts a new run.
func Resume(file *File, secrets Secrets) (*Journal, error) {
	j := &Journal{secrets: secrets, in: newReader(file.file), out: newWriter(file.file), file: file}
	j.in.needsNewline = true
	if j.in.isUnstarted() {
		j.in = nil
		return j, file.truncate(0)
	}
	if err := j.in.readHeader(&j.header); err != nil {
		return nil, err
	}
	return j, nil
}

// Settings returns those of the recorded run, if there is one.
func (j *Journal) Settings() (Settings, bool) { return j.header.Settings, j.in != nil }

// Begin writes the header of a new run. One that is not known to use the loop starts in version 1,
// which every release reads, and stays in it for as long as it can.
func (j *Journal) Begin(settings Settings, usesLoop bool) error {
	if j.header = (header{Format, 1, settings, ""}); usesLoop {
		j.header.Version, j.header.Run = version, rand.Text()
	}
	return j.out.write(j.header)
}

// writeNew writes a kind of line that version 1 lacks.
func (j *Journal) writeNew(e entry) error {
	if j.header.Version < version {
		j.header.Version, j.header.Run = version, rand.Text()
		if err := j.out.write(entry{Version: version, Run: j.header.Run}); err != nil {
			return err
		}
	}
	return j.out.write(e)
}

// Run names the run, and stays the same when it is resumed.
func (j *Journal) Run() string { return j.header.Run }

// HasSettlements reports whether the promises that the host settles are in the journal from here on.
func (j *Journal) HasSettlements() bool {
	e, _ := j.next()
	return j.header.Version > 1 || e == nil && j.out != nil
}

// next returns the entry that the run must match, or nil if the run is live.
func (j *Journal) next() (*entry, error) {
	if j.in == nil {
		return nil, nil
	}
	e, err := j.in.peek()
	for e != nil && e.Version != 0 {
		j.header.Version, j.header.Run = e.Version, e.Run
		j.in.advance()
		e, err = j.in.peek()
	}
	if j.file == nil || !errors.Is(err, ErrCut) {
		return e, err
	}
	// What follows the last whole entry is a torn line, or the note of a stop.
	end := j.in.end
	j.in = nil
	if err := j.file.truncate(end); err != nil {
		return nil, err
	}
	if j.OnLive != nil {
		j.OnLive()
	}
	return nil, nil
}

func (j *Journal) diverges(recorded *entry, replayed fmt.Stringer) error {
	return &DivergenceError{j.in.line, recorded.String(), replayed.String()}
}

// Exchange returns the outcome of a call that completes at once, from the journal or from perform.
//
// A call that acts on the outside is announced first, so that a resumed run knows that it may have
// happened. That is what perform is told.
func (j *Journal) Exchange(call Call, acts bool, perform func(unfinished bool) Outcome) (Outcome, error) {
	call = j.secrets.hideCall(call)
	e, err := j.next()
	announced := e != nil && e.Intent == call.Function
	if announced {
		j.in.advance()
		e, err = j.next()
	}
	switch {
	case err != nil:
		return Outcome{}, err
	case e != nil && (e.Start != 0 || !e.equal(call)):
		return Outcome{}, j.diverges(e, call)
	case e != nil:
		j.in.advance()
		return j.secrets.reveal(e.Outcome), nil
	}
	if acts && !announced && j.out.isDurable() {
		if err := j.writeNew(entry{Intent: call.Function}); err != nil {
			return Outcome{}, err
		}
		if err := j.out.sync(); err != nil {
			return Outcome{}, err
		}
	}
	outcome := perform(announced)
	if e := (entry{Call: call, Outcome: j.secrets.hideOutcome(outcome)}); call.Function == Settle {
		return outcome, j.writeNew(e)
	} else if err := j.out.write(e); err != nil || !acts {
		return outcome, err
	}
	return outcome, j.out.sync()
}

// Start notes a call that completes on a later turn, and reports whether the run is live. If it is
// not, the time that is returned is the recorded one, and an outcome in the journal goes to finish.
func (j *Journal) Start(id uint64, call Call, due time.Time, finish func(Outcome)) (recordedDue time.Time, live bool, err error) {
	start := entry{Start: id, Call: j.secrets.hideCall(call), Due: due}
	e, err := j.next()
	switch {
	case err != nil:
		return due, false, err
	case e == nil:
		return due, true, j.writeNew(start)
	case e.Start != id || !e.equal(start.Call):
		return due, false, j.diverges(e, &start)
	}
	j.in.advance()
	if finish != nil {
		j.in.awaited[id] = func(outcome Outcome) { finish(j.secrets.reveal(outcome)) }
	}
	return e.Due, false, nil
}

// Forget drops the finish function of a call that was cancelled.
func (j *Journal) Forget(id uint64) {
	if j.in != nil {
		delete(j.in.awaited, id)
	}
}

// Finish puts the outcome of a started call on disk.
func (j *Journal) Finish(id uint64, outcome Outcome) error {
	if err := j.out.write(entry{Finished: id, Outcome: j.secrets.hideOutcome(outcome)}); err != nil {
		return err
	}
	return j.out.sync()
}

// Sync puts every line so far on disk. Callers that overlap share one sync.
func (j *Journal) Sync() error { return j.out.sync() }

// Deliver records that the script is about to learn of the end of a started call.
func (j *Journal) Deliver(id uint64) error { return j.out.write(entry{Deliver: id}) }

// NextDelivery takes the next line of a replay if it is a delivery, and otherwise returns 0.
func (j *Journal) NextDelivery() (uint64, error) {
	e, err := j.next()
	if e == nil || e.Deliver == 0 {
		return 0, err
	}
	j.in.advance()
	return e.Deliver, nil
}

// NextCall returns the call that a replay expects next, if it expects one.
func (j *Journal) NextCall() Call {
	if e, _ := j.next(); e != nil {
		return e.Call
	}
	return Call{}
}

// Unexpected describes a replay that does something other than the journal's next line.
func (j *Journal) Unexpected(replayed string) error {
	e, err := j.next()
	if e == nil {
		return err
	}
	return &DivergenceError{j.in.line, e.String(), replayed}
}

// Invalid describes a fault in the last line.
func (j *Journal) Invalid(fault error) error {
	if j.in == nil {
		return fmt.Errorf("%w: %w", ErrInvalid, fault)
	}
	return j.in.invalid(fault)
}

// Close is told why the runtime was stopped, if it was. It records the end of a live run, and checks
// that a replay which ran to its end has used the whole journal.
func (j *Journal) Close(stopped error) error {
	if j.in != nil && stopped != nil {
		return nil
	}
	switch e, err := j.next(); {
	case err != nil:
		return err
	case e != nil && e.End == "":
		return &DivergenceError{j.in.line, e.String(), theEnd}
	case e != nil:
		return nil
	case stopped != nil:
		return j.out.close(entry{End: "stopped: " + stopped.Error()})
	}
	return j.out.close(entry{End: finished})
}

// IsReplay reports whether there is a journal, and it is only replayed.
func (j *Journal) IsReplay() bool { return j != nil && j.out == nil }

// ReplaysVersion1 reports whether there is a journal, and its lines are being read in that version.
func (j *Journal) ReplaysVersion1() bool { return j != nil && j.in != nil && j.header.Version == 1 }
