package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
)

// The names under which the runtime's own sources are recorded.
const (
	Clock     = "@clock"
	Random    = "@random"
	Settle    = "@settle"
	Timer     = "@timer"
	Immediate = "@immediate"
)

// Call is a request to the host.
type Call struct {
	Function  string            `json:"call,omitempty"`
	Arguments []json.RawMessage `json:"args,omitempty"`
	// Abridge has a long argument recorded by its beginning and its hash, which is enough to compare it.
	Abridge bool `json:"-"`
}

func (c Call) String() string {
	arguments := make([]string, len(c.Arguments))
	for i, argument := range c.Arguments {
		arguments[i] = string(argument)
	}
	return fmt.Sprintf("%s(%s)", c.Function, strings.Join(arguments, ", "))
}

func (c Call) equal(other Call) bool {
	return c.Function == other.Function && slices.EqualFunc(c.Arguments, other.Arguments, sameJSON)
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

// Outcome is the host's answer. One of its fields is set.
type Outcome struct {
	Result json.RawMessage `json:"result,omitempty"`
	Thrown json.RawMessage `json:"throw,omitempty"`
}

func (o Outcome) isWhole() bool { return (o.Result == nil) != (o.Thrown == nil) }

// An entry is a line after the header. With none of the numbers, it is a call that completed at once.
type entry struct {
	// Version and Run stand in for the header's from this line on.
	Version int    `json:"version,omitempty"`
	Run     string `json:"run,omitempty"`
	// Start numbers a call that completes on a later turn.
	Start uint64 `json:"start,omitempty"`
	// Finished is the number whose outcome this is. Such a line may come anywhere after its start.
	Finished uint64 `json:"finished,omitempty"`
	// Deliver is the number whose outcome reached the script here.
	Deliver uint64 `json:"deliver,omitempty"`
	// Intent comes before a call that completes at once and changes something outside.
	Intent string `json:"intent,omitempty"`
	Call
	Outcome
	// Due is when a timer is to fire.
	Due time.Time `json:"due,omitzero"`
	// End is finished, or why the run was stopped.
	End string `json:"end,omitempty"`
}

// finished is the end of a run that nothing stopped.
const finished = "finished"

const theEnd = "the end of the run"

func (e *entry) validate() error {
	switch {
	case e.Version != 0 && e.Version != version:
		return fmt.Errorf("it goes on in version %d, and this program reads up to version %d", e.Version, version)
	case e.Version != 0, e.End != "", e.Deliver != 0, e.Intent != "", e.Start != 0 && e.Function != "":
	case e.Finished == 0 && e.Function == "", !e.isWhole():
		return errors.New(`expected "call" with either "result" or "throw", or "start", "finished", "deliver" or "end"`)
	}
	return nil
}

func (e *entry) String() string {
	switch {
	case e.End != "":
		return theEnd
	case e.Deliver != 0:
		return fmt.Sprintf("the end of operation %d", e.Deliver)
	case e.Intent != "":
		return e.Intent + "(…)"
	case e.Start != 0:
		return "the start of " + e.Call.String()
	}
	return e.Call.String()
}

// DivergenceError is the first difference between a replay and its journal.
type DivergenceError struct {
	Line               int
	Recorded, Replayed string
}

func (e *DivergenceError) Error() string {
	return fmt.Sprintf("the replay diverges at line %d of the journal\n  recorded: %s\n  replayed: %s", e.Line, e.Recorded, e.Replayed)
}
