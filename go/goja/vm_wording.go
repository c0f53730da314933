package goja

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/unistring"
)

// The common errors, in goja's words or, after UseV8Errors, in V8's.

// subject returns the source text that an error of the frame's instruction names, or "".
func (f *frame) subject() string { return f.code.program.function.Subjects.Of(int(f.pc)) }

// notAFunction is the error for calling callee, which the source spells as subject unless that is empty.
func (r *Runtime) notAFunction(callee Value, subject string) *Object {
	gojas := "Value is not an object: "
	if _, ok := callee.(*Object); ok {
		gojas = "Value is not callable: "
	}
	return r.worded(gojas+describeValue(callee), cmp.Or(subject, describeTyped(callee))+" is not a function")
}

func (f *frame) notCallable(ins *bytecode.Instruction) *Object {
	r, callee := f.code.realm, f.value(ins.B)
	if !r.vm.v8Errors {
		if o, ok := callee.(*Object); ok {
			return r.NewTypeError("Not a function: %s", r.describe(o))
		}
		if ins.D != 0 && callee == _undefined {
			return r.NewTypeError("Object has no member '%s'", f.code.program.function.Sites[ins.D-1])
		}
	}
	return r.notAFunction(callee, f.subject())
}

//goja:replace
func (r *Runtime) toCallable(v Value) func(FunctionCall) Value {
	call, ok := assertCallable(v)
	if !ok {
		panic(r.notAFunction(v, ""))
	}
	return call
}

func (r *Runtime) notAConstructor(subject string) *Object {
	return r.worded("Value is not a constructor", subject+" is not a constructor")
}

func (f *frame) notConstructible(ins *bytecode.Instruction) *Object {
	if ins.Flag&bytecode.WithThis == 0 {
		return f.code.realm.notAConstructor(f.subject())
	}
	parent := describeValue(f.value(ins.B))
	if f.value(ins.B) == Value(f.code.realm.getFunctionPrototype()) {
		parent = "null"
	}
	return f.code.realm.notAConstructor("Super constructor " + parent + " of " + cmp.Or(f.code.program.funcName.String(), "anonymous class"))
}

//goja:replace
func (r *Runtime) toConstructor(v Value) func(args []Value, newTarget *Object) *Object {
	o, ok := v.(*Object)
	if !ok && !r.vm.v8Errors {
		r.toObject(v)
	}
	if ok {
		if construct := o.self.assertConstructor(); construct != nil {
			return construct
		}
	}
	panic(r.notAConstructor(describeValue(v)))
}

func (f *scriptFunction) calledWithoutNew() *Object {
	v8s := "Class constructors cannot be invoked without 'new'"
	if name := f.code.program.funcName; name != "" {
		v8s = "Class constructor " + name.String() + " cannot be invoked without 'new'"
	}
	return f.code.realm.worded("Class constructor cannot be invoked without 'new'", v8s)
}

// cannotRead is the error for a property of undefined or null.
func (r *Runtime) cannotRead(base, key Value, forCall bool) *Object {
	name := describeValue(key)
	gojas := "Cannot read property '" + name + "' of undefined"
	if forCall {
		gojas += " or null"
	}
	return r.worded(gojas, "Cannot read properties of "+base.String()+" (reading '"+name+"')")
}

// setOnPrimitive implements https://tc39.es/ecma262/#sec-putvalue for a base that is no object.
func (r *Runtime) setOnPrimitive(base, key, v Value, strict bool) {
	if isNullish(base) {
		panic(r.worded("Cannot convert undefined or null to object", "Cannot set properties of "+base.String()+" (setting '"+describeValue(key)+"')"))
	}
	o, key := base.ToObject(r), toPropertyKey(key)
	if o.set(key, v, base, strict && !r.vm.v8Errors) || !strict {
		return
	}
	if o.hasOwnProperty(key) {
		panic(r.NewTypeError("Cannot assign to read only property '%s' of %s '%s'", describeValue(key), typeOf(base), describeValue(base)))
	}
	panic(r.NewTypeError("Cannot create property '%s' on %s '%s'", describeValue(key), typeOf(base), describeValue(base)))
}

// notIterable names the source of the running instruction if it has one, and otherwise the value.
func (r *Runtime) notIterable(v Value) *Object {
	gojas := "object is not iterable"
	if isNullish(v) {
		gojas = "Cannot convert undefined or null to object"
	}
	v8s := describeTyped(v) + " is not iterable (cannot read property Symbol(Symbol.iterator))"
	if depth := len(r.vm.callStack); depth > 0 && r.vm.callStack[depth-1].code != nil {
		f := r.vm.callStack[depth-1]
		ins, subject := f.instruction(), f.subject()
		switch {
		case ins.Op != bytecode.Iterate && ins.Op != bytecode.GetIterator && ins.Op != bytecode.AppendAll, subject == "":
		case ins.Op == bytecode.GetIterator && ins.Flag != 0:
			v8s = subject + " is not async iterable"
		case strings.HasSuffix(subject, "(...)"):
			v8s = strings.TrimSuffix(subject, "(...)") + " is not a function or its return value is not iterable"
		default:
			v8s = subject + " is not iterable"
		}
	}
	return r.worded(gojas, v8s)
}

//goja:replace
func (r *Runtime) getIterator(iterable Value, method func(FunctionCall) Value) *iteratorRecord {
	if method == nil {
		method = r.toCallable(r.iteratorMethod(iterable))
	}
	return r.getIteratorDirect(r.requireIterator(method(FunctionCall{This: iterable})))
}

func (r *Runtime) requireIterator(v Value) *Object {
	iterator, ok := v.(*Object)
	if !ok {
		panic(r.worded("Value is not an object: "+describeValue(v), "Result of the Symbol.iterator method is not an object"))
	}
	return iterator
}

// searched returns the right side of an in operator.
func (r *Runtime) searched(v, key Value) *Object {
	o, ok := v.(*Object)
	if !ok {
		panic(r.worded("Value is not an object: "+describeValue(v), "Cannot use 'in' operator to search for '"+describeValue(key)+"' in "+describeValue(v)))
	}
	return o
}

// toPrimitiveBy implements https://tc39.es/ecma262/#sec-ordinarytoprimitive.
func (o *Object) toPrimitiveBy(first, second unistring.String) Value {
	if v := o.tryPrimitive(first); v != nil {
		return v
	}
	if v := o.tryPrimitive(second); v != nil {
		return v
	}
	if o.runtime != nil && o.runtime.vm.v8Errors {
		panic(typeError("Cannot convert object to primitive value"))
	}
	panic(newTypeError("Could not convert %s to primitive", describeValue(o)))
}

//goja:replace
func (o *Object) ordinaryToPrimitiveNumber() Value { return o.toPrimitiveBy("valueOf", "toString") }

//goja:replace
func (o *Object) ordinaryToPrimitiveString() Value { return o.toPrimitiveBy("toString", "valueOf") }

var failures = [...]any{
	bytecode.BeforeInitialization:    errAccessBeforeInit,
	bytecode.BeforeSuper:             errBeforeSuper,
	bytecode.SuperCalledTwice:        referenceError("Super constructor may only be called once"),
	bytecode.AssignToConstant:        errAssignToConst,
	bytecode.DeleteSuper:             referenceError("Unsupported reference to 'super'"),
	bytecode.AssignToCall:            referenceError("Invalid left-hand side in assignment"),
	bytecode.IteratorResultNotObject: typeError("Iterator result is not an object"),
	bytecode.NoThrowMethod:           typeError("The iterator does not provide a 'throw' method"),
	bytecode.NotDestructurable:       typeError("Value is not object coercible"),
}

const errBeforeSuper = referenceError("Must call super constructor in derived class before accessing 'this' or returning from derived constructor")

// failure returns what to panic with for the Failure that is the flag of the frame's instruction.
func (f *frame) failure() any {
	ins, r := f.instruction(), f.code.realm
	switch {
	case !r.vm.v8Errors:
	case ins.Flag == bytecode.BeforeInitialization:
		source := f.code.program.src.Source()
		source = source[min(f.code.program.sourceOffset(int(f.pc)), len(source)):]
		return r.beforeInitialization(source[:len(source)-len(strings.TrimLeftFunc(source, isNameRune))])
	case ins.Flag == bytecode.IteratorResultNotObject:
		return newTypeError("Iterator result %s is not an object", describeValue(f.value(ins.A)))
	case ins.Flag == bytecode.NotDestructurable:
		v := f.value(ins.A)
		key, source, _ := strings.Cut(f.subject(), "\x00")
		if source = cmp.Or(source, describeTyped(v)); key == "" {
			return newTypeError("Cannot destructure '%s' as it is %s.", source, v)
		}
		return newTypeError("Cannot destructure property '%s' of '%s' as it is %s.", key, source, v)
	}
	return failures[ins.Flag]
}

func (r *Runtime) beforeInitialization(name string) referenceError {
	if !r.vm.v8Errors || name == "" {
		return errAccessBeforeInit
	}
	return referenceError("Cannot access '" + name + "' before initialization")
}

func isNameRune(r rune) bool {
	return r == '$' || r == '_' || r == '#' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}
