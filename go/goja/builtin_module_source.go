package goja

// AbstractModuleSource returns the constructor %AbstractModuleSource%, which is not a global.
func (r *Runtime) AbstractModuleSource() *Object {
	return r.intrinsic(abstractModuleSourceKey{}, func(r *Runtime, o *Object) {
		constructorMembers(o, "AbstractModuleSource", 0, r.abstractModuleSourcePrototype, func([]Value, *Object) *Object {
			panic(r.NewTypeError("Abstract class AbstractModuleSource cannot be constructed"))
		})
	})
}

func (r *Runtime) abstractModuleSourcePrototype() *Object {
	return r.intrinsic(abstractModuleSourcePrototypeKey{}, func(r *Runtime, o *Object) {
		prototype := newMembers(o, r.global.ObjectPrototype)
		prototype.value("constructor", r.AbstractModuleSource())
		prototype.symbolGetter(SymToStringTag, func(call FunctionCall) Value {
			if source, ok := slotsOf[*moduleSourceObject](call.This); ok {
				return source.sourceClass
			}
			return _undefined
		})
	})
}
