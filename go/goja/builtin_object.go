package goja

// object_assign implements https://tc39.es/ecma262/#sec-object.assign.
//
//goja:replace
func (r *Runtime) object_assign(call FunctionCall) Value { //nolint:staticcheck // goja's name
	target := call.Argument(0).ToObject(r)
	for i := 1; i < len(call.Arguments); i++ {
		if source := call.Argument(i); !isNullish(source) {
			r.eachEnumerable(source.ToObject(r), true, func(key, v Value) { target.setOwn(key, v, true) })
		}
	}
	return target
}

// object_values implements https://tc39.es/ecma262/#sec-object.values.
//
//goja:replace
func (r *Runtime) object_values(call FunctionCall) Value { //nolint:staticcheck // goja's name
	return r.listEnumerable(call.Argument(0), func(_, v Value) Value { return v })
}

// object_entries implements https://tc39.es/ecma262/#sec-object.entries.
//
//goja:replace
func (r *Runtime) object_entries(call FunctionCall) Value { //nolint:staticcheck // goja's name
	return r.listEnumerable(call.Argument(0), func(key, v Value) Value { return r.newArrayValues([]Value{key, v}) })
}

func (r *Runtime) listEnumerable(source Value, element func(key, v Value) Value) *Object {
	list := make([]Value, 0, 4)
	r.eachEnumerable(source.ToObject(r), false, func(key, v Value) { list = r.appendValue(list, element(key, v)) })
	return r.newArrayValues(list)
}
