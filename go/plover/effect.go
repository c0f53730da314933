package plover

import (
	"encoding/json"
	"fmt"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/internal/journal"
)

// Effect returns a function for scripts that calls function, which is any Go function that
// vm.ToValue accepts. A recording keeps the arguments and outcome of each call under the name, and a
// replay answers from the journal and never calls function.
//
// So that the two cannot differ, arguments and results are always copied, as data: primitives other
// than symbols, arrays, plain objects, dates, errors and Uint8Arrays. Anything else, such as a
// callback or a promise, throws a TypeError.
//
// If the script lets an error of function's escape, errors.Is and errors.As find it, except in a replay.
func Effect(vm *goja.Runtime, name string, function any) goja.Value {
	callable, ok := goja.AssertFunction(vm.ToValue(function))
	if !ok || name == "" || name[0] == '@' {
		panic(fmt.Sprintf("plover.Effect needs a function and a name that does not start with @, and got %T and %q", function, name))
	}
	e := &effect{session: goja.StateOf[session](vm), vm: vm, name: name, function: callable}
	return vm.NewFunction(name, 0, e.call)
}

type effect struct {
	*session
	vm       *goja.Runtime
	name     string
	function goja.Callable
}

func (e *effect) call(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	request := journal.Call{Function: e.name}
	for _, argument := range call.Arguments {
		request.Arguments = append(request.Arguments, encodeValue(e.vm, argument))
	}
	var outcome journal.Outcome
	var cause error
	perform := func() (performed journal.Outcome) {
		performed, cause = e.perform(request)
		return performed
	}
	if e.inEffect {
		outcome = perform()
	} else {
		outcome = e.exchange(e.vm, request, perform)
	}
	if outcome.Thrown == nil {
		return e.decode(outcome.Result)
	}
	thrown := e.decode(outcome.Thrown)
	if o, ok := thrown.(*goja.Object); ok && cause != nil {
		e.vm.SetGoCause(o, cause)
	}
	panic(thrown)
}

// perform also returns the Go error that the function gave, which a journal cannot hold.
func (e *effect) perform(request journal.Call) (outcome journal.Outcome, cause error) {
	defer func(was bool) { e.inEffect = was }(e.inEffect)
	e.inEffect = true
	arguments := make([]goja.Value, len(request.Arguments))
	for i, argument := range request.Arguments {
		arguments[i] = e.decode(argument)
	}
	thrown := e.vm.Try(func() {
		result, err := e.function(goja.Undefined(), arguments...)
		if err != nil {
			panic(err)
		}
		outcome.Result = encodeValue(e.vm, result)
	})
	if thrown == nil {
		return outcome, nil
	}
	if again := e.vm.Try(func() { outcome.Thrown = encodeValue(e.vm, thrown.Value()) }); again != nil {
		outcome.Thrown = encodeValue(e.vm, e.vm.NewTypeError("%s threw something that is not data", e.name))
	}
	return outcome, thrown.Unwrap()
}

func (e *effect) decode(data json.RawMessage) goja.Value {
	v, err := decodeValue(e.vm, data)
	if err == nil {
		return v
	}
	if e.journal != nil {
		e.abort(e.vm, e.journal.Invalid(err))
	}
	panic(e.vm.NewGoError(err))
}
