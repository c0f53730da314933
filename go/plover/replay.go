package plover

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/journal"
	"github.com/plover-js/plover/go/loop"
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
	// ErrJournalInUse is why New cannot resume a journal that another run holds.
	ErrJournalInUse = journal.ErrInUse
)

// openJournal also takes the locale and the zone of a recorded run.
func (s *session) openJournal(options *Options) (err error) {
	if options.Record == nil && options.Replay == nil && options.Resume == "" {
		return nil
	}
	switch secrets := loop.JournalSecrets(options.Host); {
	case options.Record != nil && options.Replay != nil:
		return errors.New("a run cannot be both recorded and replayed")
	case options.Resume != "" && (options.Record != nil || options.Replay != nil):
		return errors.New("a resumed run is recorded and replayed through its own file")
	case options.Record != nil:
		s.journal = journal.Record(options.Record, secrets)
	case options.Replay != nil:
		s.journal, err = journal.Replay(options.Replay, secrets)
	case options.Resume != "":
		if s.resumed, err = journal.Open(options.Resume); err == nil {
			s.journal, err = journal.Resume(s.resumed, secrets)
		}
	}
	if err != nil {
		return err
	}
	if settings, recorded := s.journal.Settings(); recorded {
		options.Locale, options.TimeZone = settings.Locale, settings.TimeZone
	}
	return nil
}

func (s *session) beginJournal(vm *goja.Runtime, options *Options) (err error) {
	if s.journal == nil {
		return nil
	}
	if _, recorded := s.journal.Settings(); !recorded {
		err = s.journal.Begin(journal.Settings{Locale: options.Locale, TimeZone: options.TimeZone}, options.Host != nil)
	}
	vm.SetSettlementHook((&settlements{session: s, vm: vm}).settle)
	return err
}

func (s *session) closeJournal(stopped error) (err error) {
	if j := s.journal; j != nil {
		s.journal = nil
		err = j.Close(stopped)
	}
	return cmp.Or(err, s.closeFile())
}

func (s *session) closeFile() error {
	file := s.resumed
	if s.resumed = nil; file == nil {
		return nil
	}
	return file.Close()
}

// exchange passes a call of an effect through the journal, if there is one.
func (s *session) exchange(vm *goja.Runtime, call journal.Call, perform func() journal.Outcome) journal.Outcome {
	if vm.CheckInterrupt(); s.journal == nil {
		return perform()
	}
	return s.loop.Exchange(call, true, func(unfinished error) journal.Outcome {
		if unfinished != nil {
			return journal.Outcome{Thrown: encodeValue(vm, vm.NewGoError(unfinished))}
		}
		return perform()
	})
}

// abort ends the script at once, in a way that it cannot catch.
func (s *session) abort(vm *goja.Runtime, cause error) {
	s.halt(vm, cause)
	vm.CheckInterrupt()
}

// settlements puts the promises that the host settles by itself in the journal's order.
type settlements struct {
	*session
	vm *goja.Runtime
	// early are those that a replay's host has settled before their turn.
	early []goja.Settlement
}

func (s *settlements) settle(given goja.Settlement) error {
	if s.journal == nil || !s.journal.HasSettlements() {
		return given.Apply()
	}
	s.early = append(s.early, given)
	for len(s.early) > 0 {
		i := s.next()
		if i < 0 {
			return nil
		}
		due := s.early[i]
		s.early = slices.Delete(s.early, i, i+1)
		if err := s.vm.Enter(func() { s.record(due) }); err != nil {
			return err
		}
		if err := due.Apply(); err != nil {
			return err
		}
	}
	return nil
}

// next returns which of the early settlements is due, or -1 if the journal has another first.
func (s *settlements) next() int {
	expected := s.journal.NextCall()
	if expected.Function != journal.Settle || len(expected.Arguments) == 0 {
		return 0
	}
	return slices.IndexFunc(s.early, func(given goja.Settlement) bool {
		return string(marshal(given.Promise)) == string(expected.Arguments[0])
	})
}

// record has a replay compare the value, which must therefore be data.
func (s *settlements) record(due goja.Settlement) {
	call := journal.Call{Function: journal.Settle, Abridge: true}
	if thrown := s.vm.Try(func() {
		call.Arguments = []json.RawMessage{marshal(due.Promise), marshal(!due.Rejected), encodeValue(s.vm, due.Value)}
	}); thrown != nil {
		s.abort(s.vm, fmt.Errorf("the host settled a promise with a value that a journal cannot hold: %w", thrown))
	}
	s.loop.Exchange(call, false, func(error) journal.Outcome { return journal.Outcome{Result: marshal(true)} })
}
