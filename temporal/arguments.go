package temporal

import (
	"math"

	"github.com/dop251/goja"
)

var undefined = goja.Undefined()

// toInteger implements https://tc39.es/proposal-temporal/#sec-tointegerwithtruncation.
func toInteger(r *goja.Runtime, v goja.Value, name string) float64 {
	n := goja.ToNumber(v)
	if math.IsNaN(n) || math.IsInf(n, 0) {
		panic(r.NewRangeError("%s must be a finite number", name))
	}
	return math.Trunc(n)
}

// toIntegerOr is toInteger for an argument that has a default.
func toIntegerOr(r *goja.Runtime, v goja.Value, name string, fallback float64) float64 {
	if goja.IsUndefined(v) {
		return fallback
	}
	return toInteger(r, v, name)
}

// requireIntegral refuses a number that is not an integer, and turns -0 into 0.
func requireIntegral(r *goja.Runtime, n float64, name string) float64 {
	if n != math.Trunc(n) || math.IsInf(n, 0) {
		panic(r.NewRangeError("%s must be an integer", name))
	}
	if n == 0 {
		return 0
	}
	return n
}

// within refuses an integer outside a range.
func within(r *goja.Runtime, n, low, high float64, name string) float64 {
	if n < low || n > high {
		panic(r.NewRangeError("%s must be between %.0f and %.0f", name, low, high))
	}
	return n
}

func requireString(r *goja.Runtime, v goja.Value, name string) string {
	if !goja.IsString(v) {
		panic(r.NewTypeError("%s must be a string", name))
	}
	return v.String()
}

// requireText returns an argument that was not an object, and so has to be a string.
func requireText(r *goja.Runtime, v goja.Value, typeName string) string {
	if !goja.IsString(v) {
		panic(r.NewTypeError("Only a string or an object can be converted to a Temporal.%s", typeName))
	}
	return v.String()
}

func requireObject(r *goja.Runtime, v goja.Value, name string) *goja.Object {
	o, ok := v.(*goja.Object)
	if !ok {
		panic(r.NewTypeError("%s must be an object", name))
	}
	return o
}
