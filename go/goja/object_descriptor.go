package goja

//goja:drop Runtime.toValueProp -- it reads a proxy's descriptor a second time

import "github.com/dop251/goja/unistring"

// toPropertyDescriptor implements https://tc39.es/ecma262/#sec-topropertydescriptor.
//
//goja:replace
func (r *Runtime) toPropertyDescriptor(v Value) (desc PropertyDescriptor) {
	o, ok := v.(*Object)
	if !ok {
		panic(r.NewTypeError("Property description must be an object: %s", describeValue(v)))
	}
	field := func(name unistring.String) Value {
		if !o.self.hasPropertyStr(name) {
			return nil
		}
		return nilSafe(o.self.getStr(name, nil))
	}
	flag := func(name unistring.String) Flag {
		if v := field(name); v != nil {
			return ToFlag(v.ToBoolean())
		}
		return FLAG_NOT_SET
	}
	accessor := func(name unistring.String) Value {
		f := field(name)
		if _, callable := assertCallable(f); !callable && f != nil && f != _undefined {
			panic(r.NewTypeError("%ster must be a function", name))
		}
		return f
	}
	desc.Enumerable, desc.Configurable = flag("enumerable"), flag("configurable")
	desc.Value, desc.Writable = field("value"), flag("writable")
	desc.Getter, desc.Setter = accessor("get"), accessor("set")
	if desc.IsAccessor() && desc.IsData() {
		panic(r.NewTypeError("Invalid property descriptor. Cannot both specify accessors and a value or writable attribute"))
	}
	return desc
}

// fromPropertyDescriptor implements https://tc39.es/ecma262/#sec-frompropertydescriptor.
func (r *Runtime) fromPropertyDescriptor(desc PropertyDescriptor) *Object {
	o := r.NewObject()
	field := func(name unistring.String, v Value) {
		if v != nil {
			o.self._putProp(name, v, true, true, true)
		}
	}
	flag := func(name unistring.String, f Flag) {
		if f != FLAG_NOT_SET {
			field(name, valueBool(f.Bool()))
		}
	}
	field("value", desc.Value)
	flag("writable", desc.Writable)
	field("get", desc.Getter)
	field("set", desc.Setter)
	flag("enumerable", desc.Enumerable)
	flag("configurable", desc.Configurable)
	return o
}

// valuePropToDescriptorObject describes what a getOwnProp method returned.
//
//goja:replace
func (r *Runtime) valuePropToDescriptorObject(own Value) Value {
	p := propToValueProp(own)
	if p == nil {
		return _undefined
	}
	desc := PropertyDescriptor{Enumerable: ToFlag(p.enumerable), Configurable: ToFlag(p.configurable)}
	if p.accessor {
		desc.Getter, desc.Setter = objectOrUndefined(p.getterFunc), objectOrUndefined(p.setterFunc)
	} else {
		desc.Value, desc.Writable = nilSafe(p.value), ToFlag(p.writable)
	}
	return r.fromPropertyDescriptor(desc)
}

func objectOrUndefined(o *Object) Value {
	if o == nil {
		return _undefined
	}
	return o
}

// asProperty returns a complete descriptor in the form that a getOwnProp method returns.
func (p *PropertyDescriptor) asProperty() *valueProperty {
	getter, _ := p.Getter.(*Object)
	setter, _ := p.Setter.(*Object)
	return &valueProperty{
		value: p.Value, getterFunc: getter, setterFunc: setter, accessor: p.IsAccessor(),
		writable: p.Writable.Bool(), enumerable: p.Enumerable.Bool(), configurable: p.Configurable.Bool(),
	}
}
