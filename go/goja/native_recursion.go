package goja

// assertCallable counts the depth of a built-in that Go calls, since built-ins can reach
// each other without end and with no script between: an error that is its own name does.
//
//goja:replace
func (f *nativeFuncObject) assertCallable() (func(FunctionCall) Value, bool) {
	if f.f == nil {
		return nil, false
	}
	return f.callNested, true
}

func (f *nativeFuncObject) callNested(call FunctionCall) Value {
	vm := f.val.runtime.vm
	vm.descend()
	result := f.f(call)
	vm.ascend()
	return nilSafe(result)
}
