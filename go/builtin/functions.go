package builtin

import (
	"errors"
	"reflect"
	"sync"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
)

// Func describes a function that calls a Go function of plain data: booleans, numbers, strings, bytes,
// and slices, maps, structs and pointers of those. It may also take and give goja.Values, take the
// *goja.Runtime first, and give an error last, which is thrown. Bytes that it takes are the script's
// own, and bytes that it gives become the script's.
func Func(name string, function any) goja.Member {
	f, t := reflect.ValueOf(function), reflect.TypeOf(function)
	first := 0
	if t.NumIn() > 0 && t.In(0) == reflect.TypeFor[*goja.Runtime]() {
		first = 1
	}
	fails := t.NumOut() > 0 && t.Out(t.NumOut()-1) == reflect.TypeFor[error]()
	signature := sync.OnceValues(func() (parameters []*converter, result *converter) {
		for i := first; i < t.NumIn(); i++ {
			parameters = append(parameters, converterFor(t.In(i))())
		}
		if t.NumOut() > 1 || t.NumOut() == 1 && !fails {
			result = converterFor(t.Out(0))()
		}
		return parameters, result
	})
	return goja.Method(name, t.NumIn()-first, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		parameters, result := signature()
		arguments := make([]reflect.Value, 0, 8)
		if first == 1 {
			arguments = append(arguments, reflect.ValueOf(r))
		}
		for i, parameter := range parameters {
			argument := reflect.New(t.In(first + i)).Elem()
			parameter.set(r, call.Argument(i), argument, false)
			arguments = append(arguments, argument)
		}
		results := f.Call(arguments)
		if fails && !results[len(results)-1].IsNil() {
			panic(Failure(r, results[len(results)-1].Interface().(error)))
		}
		if result == nil {
			return goja.Undefined()
		}
		return result.to(r, results[0])
	})
}

// signature is how an operation's data stands in JavaScript: a parameter for each field of its input.
type signature[In, Out any] struct {
	parameters []field
	result     func() *converter
}

func signatureOf[In, Out any]() signature[In, Out] {
	return signature[In, Out]{fieldsOf(reflect.TypeFor[In]()), converterFor(reflect.TypeFor[Out]())}
}

func (s signature[In, Out]) input(r *goja.Runtime, call goja.FunctionCall, copies bool) (in In) {
	fields := reflect.ValueOf(&in).Elem()
	for i, parameter := range s.parameters {
		parameter.converter().set(r, call.Argument(i), fields.FieldByIndex(parameter.index), copies)
	}
	return in
}

func (s signature[In, Out]) output(r *goja.Runtime, out Out) goja.Value {
	return s.result().to(r, reflect.ValueOf(&out).Elem())
}

// Sync describes a function that completes an operation at once. It takes the fields of In, and
// returns Out or throws a Failure.
func Sync[In, Out any](name string, op *loop.Op[In, Out]) goja.Member {
	signature := sync.OnceValue(signatureOf[In, Out])
	return goja.Method(name, 0, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		out, err := op.Do(r, signature().input(r, call, false))
		if err != nil {
			panic(Failure(r, err))
		}
		return signature().output(r, out)
	})
}

// Async describes a function that starts an operation. It takes the fields of In and, last, a
// callback for a Failure or null and for Out. It returns a Pending.
func Async[In, Out any](name string, op *loop.Op[In, Out]) goja.Member {
	signature := sync.OnceValue(signatureOf[In, Out])
	return goja.Method(name, 0, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		last := max(len(call.Arguments)-1, 0)
		callback := call.Argument(last)
		call.Arguments = call.Arguments[:last]
		return NewPending(r, op.Start(r, signature().input(r, call, true), func(out Out, err error) {
			if err != nil {
				r.Call(callback, goja.Undefined(), Failure(r, err))
			} else {
				r.Call(callback, goja.Undefined(), goja.Null(), signature().output(r, out))
			}
		}).Hold(callback))
	})
}

// Failure returns what a script is thrown for a Go error: an Error with a code, and the errno of a system error.
func Failure(r *goja.Runtime, err error) goja.Value {
	if thrown, ok := errors.AsType[*goja.Exception](err); ok {
		return thrown.Value()
	}
	failure := loop.AsError(err)
	o := r.NewNamedError("Error", failure.Message)
	if failure.Errno != 0 {
		goja.CreateDataProperty(o, "errno", goja.IntValue(int64(failure.Errno)))
	}
	goja.CreateDataProperty(o, "code", goja.StringValue(failure.Code))
	return o
}
