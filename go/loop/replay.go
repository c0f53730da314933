package loop

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/plover-js/plover/go/internal/journal"
)

// JournalSecrets returns what a journal is to keep out.
func JournalSecrets(config *Config) journal.Secrets {
	if config == nil {
		return journal.Secrets{}
	}
	variables := map[string]string{}
	for _, name := range config.Secrets.Env {
		if variables[name] = config.Env[name]; config.Env == nil {
			variables[name] = os.Getenv(name)
		}
	}
	return journal.NewSecrets(config.Secrets.Headers, variables)
}

// noteStart tells the journal of p, and reports whether the run is live. If not, p is to have a resume function.
func (l *Loop) noteStart(p *Pending, call journal.Call, due time.Time, finish func(journal.Outcome)) (time.Time, bool) {
	due, live, err := l.mode.Journal.Start(p.id, call, due, finish)
	if err != nil {
		l.abort(err)
	}
	if !live {
		l.recorded[p.id] = p
	}
	return due, live
}

// replayStep runs the callback that the journal has next, unless the run is live.
func (l *Loop) replayStep() (replayed bool, err error) {
	j := l.mode.Journal
	id, err := j.NextDelivery()
	if err == nil && id == 0 {
		if err = j.Unexpected("a wait for what is pending"); err == nil {
			return false, nil
		}
	}
	p := l.recorded[id]
	if err == nil && (p == nil || p.call != nil && !p.call.replayed) {
		err = j.Invalid(fmt.Errorf("operation %d has not been started and finished", id))
	}
	if err != nil {
		return true, l.stop(err)
	}
	if p.isTimer {
		l.passVirtualTime(p.due)
	}
	return true, l.runPending(p)
}

// goLive carries on with what was pending where the journal ends.
func (l *Loop) goLive() {
	l.resumedAt = l.lastID
	for _, id := range slices.Sorted(maps.Keys(l.recorded)) {
		l.recorded[id].resume()
	}
	clear(l.recorded)
}

// Exchange passes a call that completes at once through the journal, which the run must have.
// If the call acts on the outside and may have happened before the run was resumed, perform is told
// whether the host wants it to fail.
func (l *Loop) Exchange(call journal.Call, acts bool, perform func(unfinished error) journal.Outcome) journal.Outcome {
	l.vm.CheckInterrupt()
	outcome, err := l.mode.Journal.Exchange(call, acts, func(unfinished bool) journal.Outcome {
		if unfinished && l.config.FailUnfinished {
			return perform(unfinishedError(call.Function))
		}
		return perform(nil)
	})
	if err != nil {
		l.abort(err)
	}
	return outcome
}

func unfinishedError(name string) *Error {
	return &Error{Code: "ERR_OPERATION_UNFINISHED", Message: name + " was under way when the run was cut short, and may or may not have happened"}
}

// encodeOutcome is for a result that its operation has declared to be plain data.
func encodeOutcome(result any, failure *Error) journal.Outcome {
	if failure == nil {
		data, err := json.Marshal(result)
		if err == nil {
			return journal.Outcome{Result: data}
		}
		failure = AsError(err)
	}
	return journal.Outcome{Thrown: journal.Marshal(failure)}
}

func decodeOutcome[Out any](outcome journal.Outcome) (out Out, failure *Error, err error) {
	if outcome.Thrown != nil {
		failure = &Error{}
		return out, failure, json.Unmarshal(outcome.Thrown, failure)
	}
	return out, nil, json.Unmarshal(outcome.Result, &out)
}
