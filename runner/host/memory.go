package host

import (
	"runtime"

	"github.com/dop251/goja"
)

func defineDetachArrayBuffer(_ *Host, r *goja.Runtime, object *goja.Object) {
	defineFunction(r, object, "detachArrayBuffer", func(call goja.FunctionCall) goja.Value {
		buffer, ok := call.Argument(0).Export().(goja.ArrayBuffer)
		if !ok {
			panic(r.NewTypeError("detachArrayBuffer needs an ArrayBuffer"))
		}
		buffer.Detach()
		return goja.Null()
	})
}

func defineGC(_ *Host, r *goja.Runtime, object *goja.Object) {
	defineFunction(r, object, "gc", func(goja.FunctionCall) goja.Value {
		runtime.GC()
		return goja.Undefined()
	})
}
