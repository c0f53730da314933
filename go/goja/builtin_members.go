package goja

import "github.com/dop251/goja/unistring"

// members adds properties to a built-in object, with the attributes that
// https://tc39.es/ecma262/#sec-ecmascript-standard-built-in-objects gives them by default.
type members struct {
	*Object
}

// newMembers makes o an ordinary object that inherits from proto.
func newMembers(o, proto *Object) members {
	newBaseObjectObj(o, proto, classObject)
	return members{o}
}

// constructorMembers makes o a built-in constructor that throws when called without new.
func constructorMembers(o *Object, name unistring.String, length int64, prototype func() *Object, construct func(args []Value, newTarget *Object) *Object) members {
	r := o.runtime
	call := func(FunctionCall) Value {
		panic(r.NewTypeError("Constructor %s requires 'new'", name))
	}
	r.newNativeFuncAndConstruct(o, call, func(args []Value, newTarget *Object) *Object {
		if newTarget == nil {
			newTarget = o
		}
		return construct(args, newTarget)
	}, nil, name, intToValue(length))
	m := members{o}
	m.constant("prototype", prototype())
	return m
}

func (m members) value(name unistring.String, v Value) {
	m.self._putProp(name, v, true, false, true)
}

func (m members) constant(name unistring.String, v Value) {
	m.self._putProp(name, v, false, false, false)
}

func (m members) symbolValue(key *Symbol, v Value) {
	m.self._putSym(key, valueProp(v, true, false, true))
}

func (m members) method(name unistring.String, length int, call func(FunctionCall) Value) *Object {
	f := m.runtime.newNativeFunc(call, name, length)
	m.value(name, f)
	return f
}

func (m members) symbolMethod(key *Symbol, length int, call func(FunctionCall) Value) {
	m.symbolValue(key, m.runtime.newNativeFunc(call, "["+key.desc.string()+"]", length))
}

func (m members) getter(name unistring.String, get func(FunctionCall) Value) {
	m.self.defineOwnPropertyStr(name, m.getterDescriptor(name, get), true)
}

func (m members) symbolGetter(key *Symbol, get func(FunctionCall) Value) {
	m.self.defineOwnPropertySym(key, m.getterDescriptor("["+key.desc.string()+"]", get), true)
}

func (m members) getterDescriptor(name unistring.String, get func(FunctionCall) Value) PropertyDescriptor {
	return PropertyDescriptor{
		Getter:       m.runtime.newNativeFunc(get, "get "+name, 0),
		Enumerable:   FLAG_FALSE,
		Configurable: FLAG_TRUE,
	}
}

func (m members) toStringTag(tag string) {
	m.self._putSym(SymToStringTag, valueProp(asciiString(tag), false, false, true))
}

// requireSlots implements https://tc39.es/ecma262/#sec-requireinternalslot for the receiver of method.
func requireSlots[T objectImpl](r *Runtime, this Value, method string) T {
	slots, ok := slotsOf[T](this)
	if !ok {
		panic(r.incompatibleReceiver(method))
	}
	return slots
}

func (r *Runtime) incompatibleReceiver(method string) *Object {
	return r.NewTypeError("Method %s called on incompatible receiver", method)
}
