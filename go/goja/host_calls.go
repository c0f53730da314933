package goja

// AssertFunction returns a Callable for a value that is a function. That includes a class, though calling it
// throws a TypeError: use AssertConstructor for those.
//
//goja:replace
func AssertFunction(v Value) (Callable, bool) {
	o, _ := v.(*Object)
	if script := callableScript(o); script != nil {
		return script.callForHost, true
	}
	call, callable := assertCallable(v)
	if !callable {
		return nil, false
	}
	return func(this Value, arguments ...Value) (result Value, err error) {
		err = o.runtime.runWrapped(func() { result = call(FunctionCall{This: nilSafe(this), Arguments: arguments}) })
		return result, err
	}, true
}

func (f *scriptFunction) callForHost(this Value, arguments ...Value) (result Value, err error) {
	r := f.code.realm
	err = r.runWrapped(func() {
		r.vm.descend()
		result = orThrow(r.vm.run(r.vm.enterFromGo(f, unboxGiven(this), arguments), nil)).box()
	})
	return result, err
}
