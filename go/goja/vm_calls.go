package goja

import (
	"slices"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
)

// call executes a Call instruction. It returns the frame to run next, or nil if the result is already stored.
func (vm *vm) call(f *frame, ins *bytecode.Instruction) *frame {
	callee := f.register(ins.B).object()
	if callee == nil {
		panic(f.notCallable(ins))
	}
	this := undefinedValue
	if ins.Flag&bytecode.WithThis != 0 {
		this = *f.register(ins.B + 1)
	}
	arguments := f.callArguments(ins)

	if ins.Flag&bytecode.Forwards != 0 && (shortcutOf(callee) != native.FunctionApply || callableScript(this.object()) == nil || !optimize.DirectCalls.Enabled()) {
		f.makeArguments(arguments[1])
	}
	var call func(FunctionCall) Value
	switch function := callee.self.(type) {
	case *scriptFunction:
		if function.code.kind >= bytecode.BaseClass {
			call = function.Call
			break
		}
		vm.pollIfAsked()
		if f.depth >= tailCallDepth && ins.Flag&bytecode.Tail != 0 && f.newTarget == nil && !vm.hostLimitsDepth {
			return vm.tailCall(f, function, this, arguments)
		}
		return vm.enterFunction(function, this, arguments, inCaller)
	case *nativeFuncObject:
		if function.shortcut != noShortcut {
			if next, done := vm.callBuiltinBriefly(f, ins, function.shortcut, this, arguments); done {
				return next
			}
		} else if ins.Flag&bytecode.DirectEval != 0 && callee == f.code.realm.global.Eval {
			f.store(ins.A, f.directEval(f.code.program.code[f.pc+1].B, boxedCopy(arguments)))
			return nil
		}
		call = function.f
	case *boundFuncObject:
		if target := callableScript(function.wrapped); target != nil && optimize.DirectCalls.Enabled() {
			vm.pollIfAsked()
			if len(function.leading) == 0 {
				return vm.enterFunction(target, unboxGiven(function.this), arguments, inCaller)
			}
			return vm.enterWithLists(target, unboxGiven(function.this), function.leading, arguments)
		}
		call = function.Call
	case *wrappedFuncObject:
		call = function.f
	case *iteratorNextFunction:
		call = function.f
	default:
		call, _ = function.assertCallable()
	}
	if call == nil {
		panic(f.notCallable(ins))
	}
	vm.callNative(f, ins, callee, call, arguments)
	return nil
}

// callNative executes a call of a function that is not script, with a frame that stack traces show.
func (vm *vm) callNative(f *frame, ins *bytecode.Instruction, callee *Object, call func(FunctionCall) Value, arguments []unboxed) {
	this := _undefined
	if ins.Flag&bytecode.WithThis != 0 {
		this = f.value(ins.B + 1)
	}
	boxed := f.box(arguments)
	vm.pushNativeFrame(callee)
	result := call(FunctionCall{This: this, Arguments: boxed})
	vm.popNativeFrame()
	*f.register(ins.A) = unboxGiven(result)
}

// callGoBriefly is callNative where the fast tiers have stopped at a plain call, and the frames are as the last such call left them.
func (vm *vm) callGoBriefly(f *frame, ins *bytecode.Instruction) bool {
	callee, own := f.register(ins.B), f.callee
	if callee.word != word.Object || ins.Flag&^(bytecode.WithThis|bytecode.Tail) != 0 {
		return false
	}
	if kind := kindOf((*Object)(callee.ref)); kind != nativeFunctionKind && kind != wrappedFunctionKind { // which begins with the first
		return false
	}
	function := (*nativeFuncObject)(unsafe.Pointer(assumeStorage((*Object)(callee.ref))))
	if function.shortcut != noShortcut || own == nil || int(ins.C) > len(f.boxed) {
		return false
	}
	vm.callStack, vm.sp, own.top = vm.callStack[:f.depth+2], f.top, f.top
	if own.code != nil || own.native != function.val {
		own.code, own.native = nil, function.val
	}
	this, arguments := _undefined, f.boxed[:ins.C:ins.C]
	if ins.Flag&bytecode.WithThis != 0 {
		this = f.value(ins.B + 1)
	}
	for i := range arguments {
		if v := *register(unsafe.Pointer(callee), int32(2+i)); v.word-word.OfInt(0) < smallIntCount+lowestSmallInt {
			arguments[i] = smallInt(uint64(v.int() - lowestSmallInt))
		} else {
			arguments[i] = v.box()
		}
	}
	result := function.f(FunctionCall{This: this, Arguments: arguments})
	vm.popNativeFrame()
	*f.register(ins.A) = unboxGiven(result)
	return true
}

// enterForEffect pushes the frame of a setter or an initializer, whose result nothing takes. It returns nil unless that is a script's.
func (vm *vm) enterForEffect(function *Object, this unboxed, arguments []unboxed) *frame {
	script := callableScript(function)
	if script == nil || !optimize.DirectCalls.Enabled() {
		return nil
	}
	vm.checkInterrupt()
	f := vm.enterFunction(script, this, arguments, inList)
	f.ending = discarded
	return f
}

// tailCall replaces f with the frame of the call.
func (vm *vm) tailCall(f *frame, function *scriptFunction, this unboxed, arguments []unboxed) *frame {
	// The arguments are in registers that the new frame takes over.
	arguments, ending := slices.Clone(arguments), f.ending
	vm.popFrames(int(f.depth))
	f = vm.enterFunction(function, this, arguments, inList)
	f.ending = ending
	return f
}

// construct executes a New instruction, and returns what call does.
func (vm *vm) construct(f *frame, ins *bytecode.Instruction) *frame {
	callee := f.register(ins.B).object()
	if callee == nil {
		panic(f.notConstructible(ins))
	}
	newTarget := callee
	if ins.Flag&bytecode.WithThis != 0 {
		newTarget = f.register(ins.B + 1).object()
	}
	vm.checkInterrupt()
	if function, ok := callee.self.(*scriptFunction); ok && function.code.kind >= bytecode.Ordinary {
		f = vm.enterFunction(function, function.newThis(newTarget), f.callArguments(ins), inCaller)
		f.newTarget = newTarget
		return f
	}
	construct := callee.self.assertConstructor()
	if construct == nil {
		panic(f.notConstructible(ins))
	}
	if ins.Flag&bytecode.WithThis == 0 {
		newTarget = nil // which is what the constructors of goja programs expect of a plain new
	}
	*f.register(ins.A) = construct(f.box(f.callArguments(ins)), newTarget).unboxed()
	vm.pollIfAsked()
	return nil
}

// newThis starts https://tc39.es/ecma262/#sec-ecmascript-function-objects-construct-argumentslist-newtarget.
func (f *scriptFunction) newThis(newTarget *Object) unboxed {
	if f.code.kind == bytecode.DerivedClass {
		return undefinedValue
	}
	r, size := f.code.realm, f.code.instanceSize
	var prototype *Object
	if target, ok := newTarget.self.(*scriptFunction); ok && target.code.kind >= bytecode.Ordinary {
		prototype, size = target.instancePrototype(), target.code.instanceSize
	}
	if prototype == nil {
		prototype = r.prototypeFromConstructor(newTarget, func(r *Runtime) *Object { return r.global.ObjectPrototype })
	}
	return r.newPlainObject(prototype, int(size)).val.unboxed()
}

// maxReservedSlots bounds the room that a constructor's instances start with.
const maxReservedSlots = 64

// constructed returns the result of a constructor that returns result.
func (f *frame) constructed(result unboxed) unboxed {
	if result.word != word.Object {
		result = *f.register(0)
	}
	if o, ok := result.object().self.(*baseObject); ok && min(o.shape.count(), maxReservedSlots) > f.code.instanceSize {
		f.code.instanceSize, f.code.instances = min(o.shape.size, maxReservedSlots), nil
	}
	if f.code.instances == nil && f.code.unit != nil {
		f.code.instances = f.code.realm.pool(plainObjects, f.code.instanceSize)
	}
	return result
}

// callFunction calls an object, which must be callable.
func callFunction(function *Object, this Value, arguments ...Value) Value {
	call := FunctionCall{This: this, Arguments: arguments}
	var native func(FunctionCall) Value
	switch f := function.self.(type) {
	case *scriptFunction:
		return f.Call(call)
	case *boundFuncObject:
		return f.Call(call)
	case *nativeFuncObject:
		native = f.f
	case *iteratorNextFunction:
		native = f.f
	default:
		if native, _ = f.assertCallable(); native == nil {
			panic(newTypeError("Not a function: [object %s]", f.className()))
		}
	}
	// Built-ins can call each other without end, as a chain of bound functions does.
	vm := function.runtime.vm
	vm.descend()
	result := native(call)
	vm.ascend()
	return nilSafe(result)
}

// callUnboxed is callFunction for a built-in's callback, which is most often a script's function.
func callUnboxed(function *Object, this unboxed, arguments []unboxed) unboxed {
	script := callableScript(function)
	if script == nil {
		return unbox(callFunction(function, this.box(), boxedCopy(arguments)...))
	}
	vm := script.code.realm.vm
	vm.descend()
	return orThrow(vm.run(vm.enterFunction(script, this, arguments, inList), nil))
}

// callValue implements https://tc39.es/ecma262/#sec-call.
func (r *Runtime) callValue(function, this Value, arguments ...Value) Value {
	return callFunction(r.requireFunction(function), this, arguments...)
}

// requireFunction is toCallable without the allocation of a method value.
func (r *Runtime) requireFunction(v Value) *Object {
	o, ok := v.(*Object)
	if !ok {
		panic(r.notAFunction(v, ""))
	}
	switch o.self.(type) {
	case *scriptFunction, *nativeFuncObject, *boundFuncObject:
	default:
		r.toCallable(o)
	}
	return o
}
