package loop

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/journal"
)

// An Op is a kind of contact with the outside. In and Out are plain data that survives JSON.
//
// Its function never touches the runtime, and a replay does not call it at all. So whatever the
// function makes in Go lives behind a Handle, and scripts learn of it only through results.
type Op[In, Out any] struct {
	name    string
	acts    bool
	perform func(*Call, In) (Out, error)
}

// Action declares an operation that may change something outside, and so must not be repeated unawares.
func Action[In, Out any](name string, perform func(*Call, In) (Out, error)) *Op[In, Out] {
	return &Op[In, Out]{name, true, perform}
}

// Query declares an operation that changes nothing outside.
func Query[In, Out any](name string, perform func(*Call, In) (Out, error)) *Op[In, Out] {
	return &Op[In, Out]{name, false, perform}
}

// try keeps a fault in the operation from ending the process.
func (op *Op[In, Out]) try(c *Call, in In) (out Out, failure *Error) {
	defer func() {
		if fault := recover(); fault != nil {
			failure = &Error{Code: "ERR_INTERNAL_ASSERTION", Message: fmt.Sprintf("%s panicked: %v", op.name, fault)}
		}
	}()
	out, err := op.perform(c, in)
	return out, AsError(err)
}

func (op *Op[In, Out]) describe(in In) journal.Call {
	data, err := json.Marshal(in)
	if err != nil { // such as a NaN, which still has to be compared
		data = journal.Marshal(fmt.Sprintf("%+v", in))
	}
	return journal.Call{Function: op.name, Arguments: []json.RawMessage{data}, Abridge: true}
}

// decode gives a live run, too, what the journal holds, so that a replay cannot differ.
func (op *Op[In, Out]) decode(l *Loop, outcome journal.Outcome, live *Error) (Out, error) {
	out, failure, err := decodeOutcome[Out](outcome)
	if err != nil {
		l.abort(l.mode.Journal.Invalid(fmt.Errorf("%s: %w", op.name, err)))
	}
	if live != nil {
		failure.cause = live.cause
	}
	return out, failure.orNil()
}

// Do completes the operation at once. An error is an *Error.
func (op *Op[In, Out]) Do(vm *goja.Runtime, in In) (Out, error) {
	l := Of(vm)
	l.lastID++
	c := &Call{Context: l.context, loop: l, id: l.lastID}
	if l.mode.Journal == nil {
		vm.CheckInterrupt()
		out, failure := op.try(c, in)
		vm.CheckInterrupt()
		return out, failure.orNil()
	}
	var failure *Error
	outcome := l.Exchange(op.describe(in), op.acts, func(unfinished error) journal.Outcome {
		var out Out
		if failure = AsError(unfinished); failure == nil {
			out, failure = op.try(c, in)
		}
		l.checkStopped() // what a stop has cut short is no outcome
		return encodeOutcome(out, failure)
	})
	return op.decode(l, outcome, failure)
}

func (l *Loop) checkStopped() {
	if l.context.Err() != nil {
		l.abort(context.Cause(l.context))
	}
}

// Start performs the operation on a goroutine of its own, and calls done on a later turn.
// An error is an *Error. The input must not change meanwhile.
func (op *Op[In, Out]) Start(vm *goja.Runtime, in In, done func(Out, error)) *Pending {
	l := Of(vm)
	vm.CheckInterrupt()
	f := &flight[In, Out]{op: op, in: in, done: done}
	f.pending = l.newPending(f.deliver)
	f.Call = Call{loop: l, id: f.pending.id}
	f.pending.call = &f.Call
	l.operations++
	if l.mode.Journal != nil {
		finish := func(outcome journal.Outcome) { f.outcome, f.replayed = outcome, true }
		if _, live := l.noteStart(f.pending, op.describe(in), time.Time{}, finish); !live {
			f.pending.resume = f.resume
			return f.pending
		}
	}
	f.launch(nil)
	return f.pending
}

// A flight is an operation that completes on a later turn.
type flight[In, Out any] struct {
	Call
	op      *Op[In, Out]
	pending *Pending
	in      In
	done    func(Out, error)

	out     Out
	failure *Error
	outcome journal.Outcome
}

func (f *flight[In, Out]) resume() {
	switch {
	case f.replayed:
		f.loop.inbox.put(f.pending)
	case f.op.acts && f.loop.config.FailUnfinished:
		f.launch(unfinishedError(f.op.name))
	default:
		f.launch(nil)
	}
}

// launch has the operation fail at once if it is refused.
func (f *flight[In, Out]) launch(refusal *Error) {
	l, size := f.loop, sizeOf(reflect.ValueOf(&f.in).Elem())
	switch held := l.bufferedBytes.Load(); {
	case l.operations > l.limits.Operations:
		refusal = limitError("%d operations are already in flight", l.limits.Operations)
	case size > 0 && held > 0 && held+size > l.limits.BufferedBytes:
		refusal = limitError("the operations in flight would hold over %d bytes", l.limits.BufferedBytes)
	}
	f.Context, f.cancel = context.WithCancel(l.context)
	if f.failure = refusal; refusal != nil {
		f.finish()
		return
	}
	f.charge(size)
	go f.perform()
}

func (f *flight[In, Out]) perform() {
	if j := f.loop.mode.Journal; j != nil && f.op.acts {
		if err := j.Sync(); err != nil {
			f.loop.mode.Stop(err)
			return
		}
	}
	f.out, f.failure = f.op.try(&f.Call, f.in)
	f.charge(sizeOf(reflect.ValueOf(&f.out).Elem()))
	f.finish()
}

func (f *flight[In, Out]) finish() {
	l := f.loop
	f.in = *new(In)
	// A failure that only says that the operation was cut short is no outcome.
	if j := l.mode.Journal; j != nil && (f.failure == nil || f.Err() == nil) {
		f.outcome, f.out = encodeOutcome(f.out, f.failure), *new(Out)
		if err := j.Finish(f.id, f.outcome); err != nil {
			l.mode.Stop(err)
		}
	}
	f.cancel()
	if l.context.Err() == nil {
		l.inbox.put(f.pending)
	}
}

func (f *flight[In, Out]) deliver() {
	if f.loop.mode.Journal != nil {
		f.done(f.op.decode(f.loop, f.outcome, f.failure))
		return
	}
	out := f.out
	f.out = *new(Out)
	f.done(out, f.failure.orNil())
}

// sizeOf counts the bytes in the strings and byte slices of plain data.
func sizeOf(v reflect.Value) (size int64) {
	switch v.Kind() {
	case reflect.String:
		return int64(v.Len())
	case reflect.Pointer:
		return sizeOf(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			size += sizeOf(v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		if v.Type().Elem().Kind() == reflect.Uint8 {
			return int64(v.Len())
		}
		for i := range v.Len() {
			size += sizeOf(v.Index(i))
		}
	default:
	}
	return size
}
