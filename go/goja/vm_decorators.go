package goja

import (
	"slices"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/unistring"
)

// classElement is the ClassElementDefinition Record of https://github.com/tc39/proposal-decorators,
// kept for auto-accessors and decorated elements only.
type classElement struct {
	internalValue
	class  *scriptFunction
	kind   uint8
	static bool
	key    Value
	// decorators holds each decorator after its receiver, in source order.
	decorators []Value

	method *Object
	// An auto-accessor's value is the private element storage, behind getter and setter.
	storage        *Symbol
	getter, setter *Object
	// initializers transform a field's first value; extra run once it is defined.
	initializers, extra []Value
}

var elementKindNames = [...]asciiString{
	bytecode.Method: "method", bytecode.Getter: "getter", bytecode.Setter: "setter", bytecode.Field: "field", bytecode.AutoAccessor: "accessor",
}

// newElement executes NewElement, whose operands are the key, the method and the decorators.
func (f *scriptFunction) newElement(flags uint8, operands []Value) *classElement {
	e := &classElement{
		class: f, kind: flags & bytecode.ElementKindMask, static: flags&bytecode.Static != 0,
		key: operands[0], decorators: boxedCopy(operands[2].(*Object).self.(*arrayObject).values),
	}
	if _, isSymbol := e.key.(*Symbol); !isSymbol {
		e.key = e.key.toString()
	}
	switch r := f.code.realm; e.kind {
	case bytecode.Field:
	case bytecode.AutoAccessor:
		e.storage = newPrivateName(functionName(e.key, bytecode.Method))
		e.getter = r.newNativeFunc(func(call FunctionCall) Value {
			return r.getPrivate(call.This, e.storage)
		}, functionName(e.key, bytecode.Getter).string(), 0)
		e.setter = r.newNativeFunc(func(call FunctionCall) Value {
			r.setPrivate(call.This, e.storage, call.Argument(0))
			return _undefined
		}, functionName(e.key, bytecode.Setter).string(), 1)
		e.define()
	default:
		e.method = operands[1].(*Object)
	}
	return e
}

func (e *classElement) privateName() *Symbol {
	if name, ok := e.key.(*Symbol); ok && name.private {
		return name
	}
	return nil
}

// define puts the element's functions on the class, in place of what it had.
func (e *classElement) define() {
	put := func(function *Object, kind uint8) {
		home := e.class.elements().home
		if e.static {
			home, kind = e.class.val, kind|bytecode.Static
		}
		if name := e.privateName(); name != nil {
			e.class.addPrivateMethod(name, function, kind)
		} else {
			defineMethod(home, e.key, function, kind)
		}
	}
	if e.kind == bytecode.AutoAccessor {
		put(e.getter, bytecode.Getter)
		put(e.setter, bytecode.Setter)
	} else {
		put(e.method, e.kind)
	}
}

// decorate implements ApplyDecoratorsToElementDefinition.
func (e *classElement) decorate() {
	r, extra := e.class.code.realm, &e.extra
	switch {
	case e.kind >= bytecode.Field:
	case e.static:
		extra = &e.class.elements().extra[bytecode.StaticInitializers]
	default:
		extra = &e.class.instanceElements().extra[instanceInitializers]
	}
	addInitializer := func(v Value) {
		if f := r.optionalFunction(v, "A field's initializer"); f != nil {
			e.initializers = append(e.initializers, f)
		}
	}
	for i := len(e.decorators) - 2; i >= 0; i -= 2 {
		apply := func(value Value) Value { return r.callDecorator(e.decorators[i:], value, e.context(), extra) }
		switch e.kind {
		case bytecode.Field:
			addInitializer(apply(_undefined))
		case bytecode.AutoAccessor:
			result := apply(r.newShapedObject(r.plainShape(accessorPairLayout), e.getter.unboxed(), e.setter.unboxed()))
			if result == _undefined {
				continue
			}
			parts := r.toObject(result, "An accessor's decorator must return an object or undefined").self
			e.getter = r.replacement(e.getter, nilSafe(parts.getStr("get", nil)))
			e.setter = r.replacement(e.setter, nilSafe(parts.getStr("set", nil)))
			addInitializer(nilSafe(parts.getStr("init", nil)))
		default:
			e.method = r.replacement(e.method, apply(e.method))
		}
	}
	// The outermost decorator's initializer sees the value first, as its setter would.
	slices.Reverse(e.initializers)
	if e.kind != bytecode.Field {
		e.define()
	}
}

var accessorPairLayout = frozenLayoutOf("get", "set")

func (r *Runtime) optionalFunction(v Value, what string) *Object {
	if v == _undefined {
		return nil
	}
	if _, callable := assertCallable(v); !callable {
		panic(r.NewTypeError("%s must be a function or undefined", what))
	}
	return v.(*Object)
}

func (r *Runtime) replacement(original *Object, result Value) *Object {
	if f := r.optionalFunction(result, "What a decorator returns"); f != nil {
		return f
	}
	return original
}

// context implements CreateDecoratorContextObject, but for addInitializer.
func (e *classElement) context() *Object {
	r, name := e.class.code.realm, e.privateName()
	access := r.NewObject()
	offer := func(operation unistring.String, length int, do func(target *Object, v Value) Value) {
		access.self._putProp(operation, r.newNativeFunc(func(call FunctionCall) Value {
			return do(r.toObject(call.Argument(0)), call.Argument(1))
		}, "", length), true, true, true)
	}
	if e.kind != bytecode.Setter {
		offer("get", 1, func(target *Object, _ Value) Value {
			if name != nil {
				return r.getPrivate(target, name)
			}
			return r.getElement(target, e.key)
		})
	}
	if e.kind >= bytecode.Setter {
		offer("set", 2, func(target *Object, v Value) Value {
			if name != nil {
				r.setPrivate(target, name, v)
			} else {
				target.setOwn(e.key, v, true)
			}
			return _undefined
		})
	}
	offer("has", 1, func(target *Object, _ Value) Value {
		if name != nil {
			_, slot := findPrivate(target, name)
			return valueBool(slot >= 0)
		}
		return valueBool(target.hasProperty(e.key))
	})
	shown := e.key
	if name != nil {
		shown = name.desc
	}
	return r.newShapedObject(r.plainShape(elementContextLayout), unbox(elementKindNames[e.kind]), access.unboxed(), unboxedBool(e.static), unboxedBool(name != nil), unbox(shown))
}

var (
	elementContextLayout = frozenLayoutOf("kind", "access", "static", "private", "name")
	classContextLayout   = frozenLayoutOf("kind", "name")
)

// callDecorator calls the decorator that follows its receiver in pair. While it runs, it may add to extra.
func (r *Runtime) callDecorator(pair []Value, value Value, context *Object, extra *[]Value) Value {
	finished := false
	context.self._putProp("addInitializer", r.newNativeFunc(func(call FunctionCall) Value {
		if finished {
			panic(r.NewTypeError("addInitializer cannot be called once the decorator has returned"))
		}
		r.toCallable(call.Argument(0))
		*extra = append(*extra, call.Argument(0))
		return _undefined
	}, "addInitializer", 1), true, true, true)
	defer func() { finished = true }()
	return r.callValue(pair[1], pair[0], value, context)
}

// initialize implements InitializeFieldOrAccessor, given the value of the field's own initializer.
func (e *classElement) initialize(instance *Object, v Value) {
	r, key := e.class.code.realm, e.key
	for _, initializer := range e.initializers {
		v = r.callValue(initializer, instance, v)
	}
	if e.storage != nil {
		key = e.storage
	}
	r.defineField(instance, key, v)
	callEach(e.extra, instance)
}

// decorateClass implements ApplyDecoratorsToClassDefinition.
func (f *scriptFunction) decorateClass(list Value) *Object {
	r, class, decorators := f.code.realm, f.val, boxedCopy(list.(*Object).self.(*arrayObject).values)
	name := stringValueFromRaw(f.code.program.function.Name)
	if name.Length() == 0 {
		name = stringValueFromRaw(nativeName(class))
	}
	for i := len(decorators) - 2; i >= 0; i -= 2 {
		context := r.newShapedObject(r.plainShape(classContextLayout), unbox(asciiString("class")), unbox(name))
		class = r.replacement(class, r.callDecorator(decorators[i:], class, context, &f.elements().extra[bytecode.ClassInitializers]))
	}
	return class
}

func callEach(functions []Value, this Value) {
	for _, function := range functions {
		callFunction(function.(*Object), this)
	}
}
