package goja

import "github.com/dop251/goja/unistring"

// NewDate returns a Date with the given time value. Like the other functions here, it uses the
// realm's own constructor, whatever scripts have done to the global.
func (r *Runtime) NewDate(milliseconds float64) *Object {
	return r.toConstructor(r.getDate())([]Value{floatToValue(milliseconds)}, r.getDate())
}

// NewUint8Array returns a Uint8Array that holds a copy of data.
func (r *Runtime) NewUint8Array(data []byte) *Object {
	a := r.NewArrayBuffer(r.copyOfBytes(data, int64(len(data))))
	return r.newUint8ArrayOver(a.buf)
}

// NewNamedError returns an error of the standard class with that name, or else an Error that is given the name.
func (r *Runtime) NewNamedError(name, message string) *Object {
	class, standard := map[string]func(*Runtime) *Object{
		"Error": (*Runtime).getError, "EvalError": (*Runtime).getEvalError, "RangeError": (*Runtime).getRangeError,
		"ReferenceError": (*Runtime).getReferenceError, "SyntaxError": (*Runtime).getSyntaxError,
		"TypeError": (*Runtime).getTypeError, "URIError": (*Runtime).getURIError,
	}[name]
	if !standard {
		class = (*Runtime).getError
	}
	o := r.toConstructor(class(r))([]Value{newStringValue(message)}, class(r))
	if !standard {
		o.self._putProp("name", newStringValue(name), true, false, true)
	}
	return o
}

// IsGoValue reports whether o is a view of a Go map or struct, as ToValue makes.
func (o *Object) IsGoValue() bool {
	switch o.self.(type) {
	case *objectGoReflect, *objectGoMapSimple, *objectGoMapReflect:
		return true
	}
	return false
}

// Set assigns to a property, converting value as Runtime.ToValue does. A shared dynamic object
// has no runtime to wrap Go values with, and so takes only primitives and Values.
//
//goja:replace
func (o *Object) Set(name string, value any) error {
	return o.runtime.try(func() { o.self.setOwnStr(unistring.NewFromString(name), o.importValue(value), true) })
}

// SetSymbol is Set for a key that is a symbol.
//
//goja:replace
func (o *Object) SetSymbol(name *Symbol, value any) error {
	return o.runtime.try(func() { o.self.setOwnSym(name, o.importValue(value), true) })
}

func (o *Object) importValue(value any) Value {
	if o.runtime != nil {
		return o.runtime.ToValue(value)
	}
	if v, ok := value.(*Object); ok && v != nil {
		return v
	}
	v := New().ToValue(value)
	if _, wrapped := v.(*Object); wrapped {
		panic(newTypeError("A shared dynamic object cannot hold a %T", value))
	}
	return v
}
