package goja

// htmlDDAObject has the slot of https://tc39.es/ecma262/#sec-IsHTMLDDA-internal-slot.
type htmlDDAObject struct {
	nativeFuncObject
}

// NewHTMLDDA returns an object that behaves as document.all does in a browser: it is callable,
// but falsy, loosely equal to null, and its typeof is "undefined". Making the first one after
// native code has been compiled turns that off.
func (r *Runtime) NewHTMLDDA(call func(FunctionCall) Value) *Object {
	r.vm.noteHTMLDDA()
	o := &htmlDDAObject{nativeFuncObject{f: call}}
	return r.adopt(&Object{}, o, &o.baseObject, classObject, r.global.ObjectPrototype)
}

func (*htmlDDAObject) typeOf() String { return stringUndefined }

// ToBoolean implements Value.
//
//goja:replace
func (o *Object) ToBoolean() bool {
	_, falsy := o.self.(*htmlDDAObject)
	return !falsy
}
