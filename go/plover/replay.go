package plover

import (
	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/plover/internal/journal"
)

// JournalFormat is the "format" in a journal's first line.
const JournalFormat = journal.Format

// DivergenceError is the cause of a stop at the first call that differs from the journal's.
// Its fields are Line, the journal's line number, and Recorded and Replayed, which describe the two calls.
type DivergenceError = journal.DivergenceError

var (
	// ErrJournalCut is the cause of a stop at the end of a journal whose run did not finish.
	ErrJournalCut = journal.ErrCut
	// ErrJournalInvalid is the cause of a stop at something that is not part of a journal.
	ErrJournalInvalid = journal.ErrInvalid
)

// A journalist is a recorder or a replayer.
type journalist interface {
	// Exchange returns the outcome of a call, from perform or from the journal.
	Exchange(call journal.Call, perform func() journal.Outcome) (journal.Outcome, error)
	// Invalid describes a fault in the last outcome.
	Invalid(fault error) error
	// Close is told why the runtime was stopped, if it was.
	Close(stopped error) error
}

func (s *session) startRecording(options *Options) (err error) {
	s.journal, err = journal.NewRecorder(options.Record, journal.Settings{Locale: options.Locale, TimeZone: options.TimeZone})
	return err
}

func (s *session) startReplay(options *Options) error {
	replayer, settings, err := journal.NewReplayer(options.Replay)
	s.journal, options.Locale, options.TimeZone = replayer, settings.Locale, settings.TimeZone
	return err
}

func (s *session) exchange(vm *goja.Runtime, call journal.Call, perform func() journal.Outcome) journal.Outcome {
	vm.CheckInterrupt()
	if s.journal == nil {
		return perform()
	}
	outcome, err := s.journal.Exchange(call, perform)
	if err != nil {
		s.abort(vm, err)
	}
	return outcome
}

// abort ends the script at once, in a way that it cannot catch.
func (s *session) abort(vm *goja.Runtime, cause error) {
	s.halt(vm, cause)
	vm.CheckInterrupt()
}
