package goja

import "github.com/dop251/goja/unistring"

// addStandardGlobals adds the standard constructors and namespaces that goja lacks.
func addStandardGlobals(t *objectTemplate) {
	putGlobal(t, "AsyncDisposableStack", asyncDisposal.constructor)
	putGlobal(t, "DisposableStack", syncDisposal.constructor)
	putGlobal(t, "FinalizationRegistry", (*Runtime).getFinalizationRegistry)
	putGlobal(t, "SuppressedError", (*Runtime).getSuppressedError)
	putGlobal(t, "WeakRef", (*Runtime).getWeakRef)
}

func putGlobal(t *objectTemplate, name unistring.String, get func(*Runtime) *Object) {
	t.putStr(name, func(r *Runtime) Value { return valueProp(get(r), true, false, true) })
}
