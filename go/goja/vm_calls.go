package goja

import (
	"slices"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
)

func (f *frame) callArguments(ins *bytecode.Instruction) []Value {
	if ins.Flag&bytecode.Spread != 0 {
		return (*f.register(ins.B + 2)).(*Object).self.(*arrayObject).values
	}
	return f.values(ins.B+2, ins.C)
}

// call executes a Call instruction. It returns the frame to run next, or nil if the result is already stored.
func (vm *vm) call(f *frame, ins *bytecode.Instruction) *frame {
	callee, ok := (*f.register(ins.B)).(*Object)
	if !ok {
		panic(f.notCallable(ins))
	}
	var this Value = valueUndefined{}
	if ins.Flag&bytecode.WithThis != 0 {
		this = *f.register(ins.B + 1)
	}
	arguments := f.callArguments(ins)

	if ins.Flag&bytecode.Forwards != 0 && (shortcutOf(callee) != shortcutApply || callableScript(this) == nil || !optimize.DirectCalls.Enabled()) {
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
		if len(vm.callStack) >= tailCallDepth && ins.Flag&bytecode.Tail != 0 && f.newTarget == nil && !vm.hostLimitsDepth {
			return vm.tailCall(f, function, this, arguments)
		}
		return vm.enterFunction(function, this, arguments)
	case *nativeFuncObject:
		if function.shortcut != noShortcut && optimize.DirectCalls.Enabled() {
			if next, done := vm.callBuiltinBriefly(f, ins, function.shortcut, this, arguments); done {
				return next
			}
		} else if ins.Flag&bytecode.DirectEval != 0 && callee == f.code.realm.global.Eval {
			*f.register(ins.A) = f.directEval(f.code.program.code[f.code.pc(f.ip)+1].B, arguments)
			return nil
		}
		call = function.f
	case *boundFuncObject:
		if target := callableScript(function.wrapped); target != nil && optimize.DirectCalls.Enabled() {
			vm.pollIfAsked()
			return vm.enterWithLists(target, function.this, function.leading, arguments)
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
	*f.register(ins.A) = vm.callNative(callee, call, this, arguments)
	return nil
}

// tailCall replaces f with the frame of the call.
func (vm *vm) tailCall(f *frame, function *scriptFunction, this Value, arguments []Value) *frame {
	// The arguments are in registers that the new frame takes over.
	arguments, entry := slices.Clone(arguments), f.entry
	vm.popFrames(len(vm.callStack) - 1)
	f = vm.enterFunction(function, this, arguments)
	f.entry = entry
	return f
}

// construct executes a New instruction, and returns what call does.
func (vm *vm) construct(f *frame, ins *bytecode.Instruction) *frame {
	callee, ok := (*f.register(ins.B)).(*Object)
	if !ok {
		panic(f.notConstructible(ins))
	}
	newTarget := callee
	if ins.Flag&bytecode.WithThis != 0 {
		newTarget = (*f.register(ins.B + 1)).(*Object)
	}
	vm.checkInterrupt()
	if function, ok := callee.self.(*scriptFunction); ok && function.code.kind >= bytecode.Ordinary {
		return vm.enterConstructor(function, f.callArguments(ins), newTarget)
	}
	construct := callee.self.assertConstructor()
	if construct == nil {
		panic(f.notConstructible(ins))
	}
	if ins.Flag&bytecode.WithThis == 0 {
		newTarget = nil // which is what the constructors of goja programs expect of a plain new
	}
	*f.register(ins.A) = construct(f.callArguments(ins), newTarget)
	vm.pollIfAsked()
	return nil
}

// enterConstructor starts https://tc39.es/ecma262/#sec-ecmascript-function-objects-construct-argumentslist-newtarget.
func (vm *vm) enterConstructor(function *scriptFunction, arguments []Value, newTarget *Object) *frame {
	var this Value = valueUndefined{}
	if function.code.kind != bytecode.DerivedClass {
		r, size := function.code.realm, function.code.instanceSize
		var prototype *Object
		if target, ok := newTarget.self.(*scriptFunction); ok && target.code.kind >= bytecode.Ordinary {
			prototype, size = target.instancePrototype(), target.code.instanceSize
		}
		if prototype == nil {
			prototype = r.prototypeFromConstructor(newTarget, func(r *Runtime) *Object { return r.global.ObjectPrototype })
		}
		this = r.newPlainObject(prototype, int(size)).val
	}
	f := vm.enterFunction(function, this, arguments)
	f.newTarget = newTarget
	return f
}

// constructed returns the result of a constructor that returns result.
func (f *frame) constructed(result Value) Value {
	const maxReservedSlots = 64
	instance, ok := result.(*Object)
	if !ok {
		instance = (*f.register(0)).(*Object)
	}
	if o, ok := instance.self.(*baseObject); ok && len(o.slots) > int(f.code.instanceSize) {
		f.code.instanceSize = int32(min(len(o.slots), maxReservedSlots))
	}
	return instance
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

// callValue implements https://tc39.es/ecma262/#sec-call.
func (r *Runtime) callValue(function, this Value, arguments ...Value) Value {
	return callFunction(r.requireFunction(function), this, arguments...)
}
