package goja

// refuse throws for an object of r that will not change. The error belongs to the running function's realm.
func (r *Runtime) refuse(args ...any) { panic(r.vm.currentRealm().NewTypeError(args...)) }

// worded chooses between goja's message and V8's.
func (r *Runtime) worded(gojas, v8s string) *Object {
	if r.vm.v8Errors {
		return r.NewTypeError("%s", v8s)
	}
	return r.NewTypeError("%s", gojas)
}

// refuseAssignment throws, if throw is set, for a property that is read-only or has no setter.
func (r *Runtime) refuseAssignment(throw bool, p *valueProperty, key Value, receiver Value) {
	switch {
	case !throw:
	case !r.vm.v8Errors:
		name := describeValue(key)
		if symbol, ok := key.(*Symbol); ok {
			name = symbol.String()
		}
		r.refuse("Cannot assign to read only property '%s'", name)
	case p.accessor:
		r.refuse("Cannot set property %s of %s which has only a getter", describeValue(key), describeValue(receiver))
	default:
		r.refuse("Cannot assign to read only property '%s' of %s '%s'", describeValue(key), typeOf(receiver), describeValue(receiver))
	}
}

func (r *Runtime) refuseAddition(throw bool, key Value) {
	if throw {
		r.refuse("Cannot add property %s, object is not extensible", describeValue(key))
	}
}

//goja:replace
func (o *baseObject) hasInstance(Value) bool {
	panic(o.val.runtime.worded("Expecting a function in instanceof check, but got "+describeValue(o.val), "Right-hand side of 'instanceof' is not callable"))
}

// hasInstance implements the last steps of https://tc39.es/ecma262/#sec-ordinaryhasinstance.
//
//goja:replace
func hasInstance(function *Object, v Value) bool {
	o, ok := v.(*Object)
	if !ok {
		return false
	}
	r, property := function.runtime, function.self.getStr("prototype", nil)
	prototype, ok := property.(*Object)
	if !ok {
		panic(r.worded("prototype is not an object", "Function has non-object prototype '"+describeValue(property)+"' in instanceof check"))
	}
	for o = o.self.proto(); o != nil && o != prototype; o = o.self.proto() {
		r.vm.checkInterrupt()
	}
	return o != nil
}
