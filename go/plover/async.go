package plover

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
)

// Async returns an async function for scripts that calls function off the loop. That takes a
// context.Context and then the script's arguments, and returns a value, an error, both or nothing.
//
// The context ends when the runtime stops, and loop.Key gives its key for idempotence. Each call is an
// operation of the loop, so a journal records it under the name. Arguments and results are copied as
// data, as an Effect's are, and function must not use the runtime.
func Async(vm *goja.Runtime, name string, function any) goja.Value {
	f := reflect.ValueOf(function)
	if f.Kind() != reflect.Func || !isAsyncSignature(f.Type()) || name == "" || name[0] == '@' {
		panic(fmt.Sprintf("plover.Async needs a name that does not start with @ and a func(context.Context, …) (T, error) of data, and got %q and %T", name, function))
	}
	a := &asyncFunction{function: f}
	a.op = loop.Action(name, a.perform)
	return vm.NewFunction(name, f.Type().NumIn()-1, a.call)
}

var errorType = reflect.TypeFor[error]()

func isAsyncSignature(t reflect.Type) bool {
	if t.NumIn() == 0 || t.In(0) != reflect.TypeFor[context.Context]() || t.NumOut() > 2 || t.NumOut() == 2 && t.Out(1) != errorType {
		return false
	}
	for parameter := range t.Ins() {
		if parameter.Kind() == reflect.Func || parameter.Implements(reflect.TypeFor[goja.Value]()) {
			return false
		}
	}
	return true
}

type asyncFunction struct {
	function reflect.Value
	op       *loop.Op[asyncInput, json.RawMessage]
}

type asyncInput struct {
	data      []json.RawMessage
	arguments []reflect.Value
	names     goja.FieldNameMapper
}

func (in asyncInput) MarshalJSON() ([]byte, error) { return json.Marshal(in.data) }

func (a *asyncFunction) call(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
	promise, resolve, reject := vm.NewPromise()
	settle := func(produce func() goja.Value) {
		var result goja.Value
		if thrown := vm.Try(func() { result = produce() }); thrown != nil {
			rethrow(reject(thrown.Value()))
		} else if result != nil {
			rethrow(resolve(result))
		}
	}
	settle(func() goja.Value {
		a.op.Start(vm, a.input(vm, call.Arguments), func(result json.RawMessage, err error) {
			settle(func() goja.Value { return resultOf(vm, result, err) })
		}).Hold(vm.ToValue(promise))
		return nil
	})
	return vm.ToValue(promise)
}

func rethrow(err error) {
	if err != nil {
		panic(err)
	}
}

func resultOf(vm *goja.Runtime, data json.RawMessage, err error) goja.Value {
	var result goja.Value
	if err == nil {
		result, err = decodeValue(vm, data)
	}
	if err == nil {
		return result
	}
	thrown := vm.NewGoError(err)
	if code := loop.AsError(err).Code; code != loop.CodeUnknown {
		goja.CreateDataProperty(thrown, "code", goja.StringValue(code))
	}
	panic(thrown)
}

// input converts copies of the arguments, which share nothing with the script.
func (a *asyncFunction) input(vm *goja.Runtime, arguments []goja.Value) asyncInput {
	t, in := a.function.Type(), asyncInput{names: vm.FieldNameMapper()}
	fixed := t.NumIn() - 1
	if t.IsVariadic() {
		fixed--
	} else {
		arguments = arguments[:min(len(arguments), fixed)]
	}
	for i := range max(fixed, len(arguments)) {
		parameter := t.In(min(i, fixed) + 1)
		if i >= fixed {
			parameter = parameter.Elem()
		}
		target := reflect.New(parameter)
		if i < len(arguments) {
			in.data = append(in.data, encodeValue(vm, arguments[i]))
			if err := vm.ExportTo(resultOf(vm, in.data[i], nil), target.Interface()); err != nil {
				panic(vm.NewTypeError("Argument %d does not fit: %v", i+1, err))
			}
		}
		in.arguments = append(in.arguments, target.Elem())
	}
	return in
}

func (a *asyncFunction) perform(c *loop.Call, in asyncInput) (data json.RawMessage, err error) {
	results := a.function.Call(append([]reflect.Value{reflect.ValueOf(c)}, in.arguments...))
	if last := len(results) - 1; last >= 0 && results[last].Type() == errorType {
		if err, _ := results[last].Interface().(error); err != nil {
			return nil, err
		}
		results = results[:last]
	}
	// A runtime of its own gives the result the form that the script's would.
	scratch, result := goja.New(), goja.Undefined()
	scratch.SetFieldNameMapper(in.names)
	if thrown := scratch.Try(func() {
		if len(results) > 0 {
			result = scratch.ToValue(results[0].Interface())
		}
		data = encodeValue(scratch, result)
	}); thrown != nil {
		return nil, fmt.Errorf("the result is not data: %v", thrown.Value())
	}
	return data, nil
}
