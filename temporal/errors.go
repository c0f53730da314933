package temporal

import (
	"errors"
	"fmt"

	"github.com/dop251/goja"

	native "github.com/plover-js/plover/native/temporal"
)

// check throws the JavaScript error that matches one from the native library.
func check(r *goja.Runtime, err error) {
	if err == nil {
		return
	}
	var kind native.ErrorKind
	if e, ok := errors.AsType[*native.Error](err); ok {
		kind = e.Kind
	}
	switch kind {
	case native.TypeError:
		panic(r.NewTypeError("Temporal: %v", err))
	case native.RangeError:
		panic(r.NewRangeError("Temporal: %v", err))
	default:
		panic(r.NewRangeError("Temporal: internal error: %v", err))
	}
}

// A result is what a native operation returned.
type result[T any] struct {
	value T
	err   error
}

// try lets a native call be an expression: try(v.Round(o)).orThrow(r).
func try[T any](value T, err error) result[T] {
	return result[T]{value, err}
}

func (t result[T]) orThrow(r *goja.Runtime) T {
	check(r, t.err)
	return t.value
}

// orThrowFor is orThrow for an operation that read text, which the message quotes.
func (t result[T]) orThrowFor(r *goja.Runtime, text string) T {
	checkText(r, text, t.err)
	return t.value
}

func checkText(r *goja.Runtime, text string, err error) {
	if err != nil {
		check(r, fmt.Errorf("%.100q: %w", text, err))
	}
}
