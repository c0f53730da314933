package goja

import (
	"cmp"
	"errors"
	"reflect"
)

// Try calls f, and returns what it throws. Use it around methods that have no error of their own and may
// run script, such as Object.Get, Value.String and ForOf.
//
// An interrupt passes through if a script is running. If none is, it is returned as an exception
// in which errors.As finds the *InterruptedError.
//
//goja:replace
func (r *Runtime) Try(f func()) *Exception {
	thrown, refusal := r.vm.forHost(f)
	if refusal != nil {
		return &Exception{val: r.NewGoError(refusal)}
	}
	return thrown
}

// Export converts the object to a plain Go value:
//
//   - a wrapped Go value to the original, a Proxy to a Proxy, and a promise to a *Promise;
//   - a function to a func(FunctionCall) Value;
//   - an array or a Set to a []any, and a Map to a [][2]any;
//   - a Date to a time.Time, an ArrayBuffer to an ArrayBuffer, and a typed array to a slice over its buffer;
//   - any other object to a map[string]any of its own enumerable properties.
//
// It panics with an *Exception if a getter throws or the data is too deep. See Runtime.Try.
//
//goja:replace
func (o *Object) Export() any {
	if r := o.runtime; r != nil {
		r.vm.beginRead()
	}
	return exportValue(o, &objectExportCtx{})
}

// ExportTo converts v to the Go type that target, which must be a pointer that is not nil, points to.
//
//   - Numbers, strings and booleans are converted as JavaScript would, and undefined and null give the zero value.
//   - A slice or an array is filled from an iterable or from an object with a length. An array's length must match.
//     A []byte is given the memory of an ArrayBuffer, typed array or DataView, and not a copy.
//   - A map is filled from a Map, from a Set with zero values, or from an object's own enumerable properties.
//   - A struct's exported fields are filled from the properties of their names, under the runtime's FieldNameMapper.
//   - A time.Time comes from a Date, or from a string as Date.parse reads it.
//   - A func calls a JavaScript function, converting arguments with ToValue and the result with ExportTo. If its last
//     result is an error, that receives what is thrown, or the Go error inside a GoError; if not, the func panics.
//   - An interface is given what Export gives, and a Value or an *Object is given v itself.
//
// It returns an *InterruptedError if the conversion needs script, such as a getter, and the runtime is stopped.
//
//goja:replace
func (r *Runtime) ExportTo(v Value, target any) (err error) {
	pointer := reflect.ValueOf(target)
	if pointer.Kind() != reflect.Pointer || pointer.IsNil() {
		return errors.New("target must be a non-nil pointer")
	}
	convert := func() { err = r.toReflectValue(v, pointer.Elem(), &objectExportCtx{}) }
	if _, isObject := v.(*Object); !isObject || r.vm.entered {
		convert()
		return err
	}
	thrown, refusal := r.vm.forHost(convert)
	if thrown != nil {
		return thrown
	}
	return cmp.Or(refusal, err)
}
