package goja

import (
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
)

// A shortcut marks a built-in whose commonest case the interpreter knows. Native code knows the first few too.
type shortcut = native.Intrinsic

const noShortcut shortcut = 0

const (
	shortcutHasInstance shortcut = native.Intrinsics + iota
	shortcutMapGet
	shortcutMapHas
	shortcutMapSet
	shortcutSetHas
	shortcutSetAdd
	shortcutFromCharCode
	shortcutFromCodePoint
	shortcutPow
	shortcutMapForEach
	shortcutSetForEach
	shortcutSort
	shortcutToSorted
	// shortcutUnary is followed by one for each other of unaryFunctions, and shortcutWalk for each walkKind.
	shortcutUnary
	shortcutWalk shortcut = 128
)

func shortcutOf(v Value) shortcut {
	if f, ok := slotsOf[*nativeFuncObject](v); ok {
		return f.shortcut
	}
	return noShortcut
}

// callableScript returns o, which may be nil, if it is a script's function that can be called without new.
func callableScript(o *Object) *scriptFunction {
	if o != nil {
		if f, ok := o.self.(*scriptFunction); ok && f.code.kind < bytecode.BaseClass {
			return f
		}
	}
	return nil
}

func unboxedAt(arguments []unboxed, i int) unboxed {
	if i < len(arguments) {
		return arguments[i]
	}
	return undefinedValue
}

// enterThrough pushes the frame of the script function that call or apply would call, or returns nil.
func (vm *vm) enterThrough(f *frame, s shortcut, target unboxed, arguments []unboxed) *frame {
	const mostCopied = 1 << 10
	function, this := callableScript(target.object()), unboxedAt(arguments, 0)
	if function == nil {
		return nil
	}
	vm.pollIfAsked()
	switch source := unboxedAt(arguments, 1); {
	case s == native.FunctionCall && len(arguments) > 0:
		return vm.enterFunction(function, this, arguments[1:], inCallerAfterThis)
	case source.isNullish():
		return vm.enterFunction(function, this, nil, inList)
	case source.word == word.LazyArguments:
		return vm.enterFunction(function, this, f.argumentList(), inList)
	default:
		if list, ok := plainElements(source); ok && len(list) <= mostCopied {
			return vm.enterWithLists(function, this, nil, list)
		}
	}
	return nil
}

// callBuiltinBriefly executes a call of a built-in that has a shortcut. It returns what call does, if it is done.
func (vm *vm) callBuiltinBriefly(f *frame, ins *bytecode.Instruction, s shortcut, this unboxed, arguments []unboxed) (next *frame, done bool) {
	if takesCallback(s) {
		return vm.startCallbacks(f.register(ins.B).object(), s, this.object(), arguments)
	}
	if !optimize.DirectCalls.Enabled() {
		return nil, false
	}
	if s < native.Intrinsics {
		if f.code.feedback[f.pc] = native.SawElements * native.Feedback(s); f.code.unit != nil && f.code.unit.Overlooks(f.pc) {
			vm.revise(f.code)
		}
	}
	if s == native.FunctionCall || s == native.FunctionApply {
		if next = vm.enterThrough(f, s, this, arguments); next != nil {
			return next, true
		}
		// The function that they would call may have a shortcut itself.
		list, ok := arguments[min(1, len(arguments)):], true
		if s == native.FunctionApply {
			list, ok = plainElements(unboxedAt(arguments, 1))
		}
		if s, this, arguments = shortcutOf(this.box()), unboxedAt(arguments, 0), list; !ok {
			return nil, false
		}
	}
	result := quickResult(s, this, arguments)
	if !result.isEmpty() {
		*f.register(ins.A) = result
		vm.checkInterrupt()
	}
	return nil, !result.isEmpty()
}
