// Package journal writes and reads the JSON Lines record of what a script asked of its host:
// a header, a line for each call, and a line that says the run ended.
package journal

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Format marks a journal's header.
const Format = "plover-journal"

const version = 1

// The names under which the engine's own sources are recorded.
const (
	Clock  = "@clock"
	Random = "@random"
)

// finished is the end of a run that nothing stopped.
const finished = "finished"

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
}

// Call is a request to the host.
type Call struct {
	Function  string            `json:"call,omitempty"`
	Arguments []json.RawMessage `json:"args,omitempty"`
}

func (c Call) String() string {
	arguments := make([]string, len(c.Arguments))
	for i, argument := range c.Arguments {
		arguments[i] = string(argument)
	}
	return fmt.Sprintf("%s(%s)", c.Function, strings.Join(arguments, ", "))
}

// Outcome is the host's answer. One of its fields is set.
type Outcome struct {
	Result json.RawMessage `json:"result,omitempty"`
	Thrown json.RawMessage `json:"throw,omitempty"`
}

// entry is a call with its outcome, or the end.
type entry struct {
	Call
	Outcome
	// End is finished, or why the run was stopped.
	End string `json:"end,omitempty"`
}

// DivergenceError is the first difference between a replay and its journal.
type DivergenceError struct {
	Line               int
	Recorded, Replayed string
}

func (e *DivergenceError) Error() string {
	return fmt.Sprintf("the replay diverges at line %d of the journal\n  recorded: %s\n  replayed: %s", e.Line, e.Recorded, e.Replayed)
}
