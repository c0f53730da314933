package goja

import (
	"slices"

	"github.com/dop251/goja/internal/bytecode"
)

// A shortcut marks a built-in whose commonest case the interpreter knows.
type shortcut uint8

const (
	noShortcut shortcut = iota
	shortcutCall
	shortcutApply
	shortcutHasInstance
	shortcutPush
	shortcutPop
	shortcutIsArray
	shortcutCharCodeAt
)

// withShortcut marks a built-in function, given as itself or as its property.
func withShortcut(function Value, s shortcut) Value {
	readProperty(function, nil).(*Object).self.(*nativeFuncObject).shortcut = s
	return function
}

func shortcutOf(v Value) shortcut {
	if f, ok := slotsOf[*nativeFuncObject](v); ok {
		return f.shortcut
	}
	return noShortcut
}

// callableScript returns v if it is a script's function that can be called without new.
func callableScript(v Value) *scriptFunction {
	if f, ok := slotsOf[*scriptFunction](v); ok && f.code.kind < bytecode.BaseClass {
		return f
	}
	return nil
}

// enterThrough pushes the frame of the script function that call or apply would call, or returns nil.
func (vm *vm) enterThrough(f *frame, s shortcut, target Value, arguments []Value) *frame {
	const mostCopied = 1 << 10
	function := callableScript(target)
	if function == nil {
		return nil
	}
	vm.pollIfAsked()
	if s == shortcutCall {
		return vm.enterFunction(function, argumentAt(arguments, 0), arguments[min(len(arguments), 1):])
	}
	var list []Value
	switch source := argumentAt(arguments, 1).(type) {
	case valueUndefined, valueNull:
	case lazyArguments:
		return vm.enterFunction(function, arguments[0], f.arguments)
	case *Object:
		a, ok := source.self.(*arrayObject)
		if !ok || len(a.values) != int(a.length) || a.length > mostCopied || slices.ContainsFunc(a.values, isHoleOrSpecial) {
			return nil
		}
		list = a.values
	default:
		return nil
	}
	return vm.enterWithLists(function, argumentAt(arguments, 0), nil, list)
}

// quickResult returns what a built-in would, in a case where it can neither throw nor run script, or nil.
func (vm *vm) quickResult(s shortcut, this Value, arguments []Value) Value {
	switch s {
	case shortcutPush:
		if a, ok := slotsOf[*arrayObject](this); ok && len(arguments) == 1 && a.addElement(int64(a.length), arguments[0]) {
			return vm.boxInteger(int64(a.length))
		}
	case shortcutPop:
		if a, ok := slotsOf[*arrayObject](this); ok {
			return a.popElement()
		}
	case shortcutIsArray:
		o, ok := argumentAt(arguments, 0).(*Object)
		if !ok || kindOf(o) == plainKind || kindOf(o) == arrayKind {
			return valueBool(ok && kindOf(o) == arrayKind)
		}
	case shortcutCharCodeAt:
		if i, ok := argumentAt(arguments, 0).(valueInt); ok {
			switch text := this.(type) {
			case asciiString:
				if uint64(i) < uint64(len(text)) {
					return vm.boxInteger(int64(text[i]))
				}
			case String:
				if uint64(i) < uint64(text.Length()) {
					return vm.boxInteger(int64(text.CharAt(int(i))))
				}
			}
		}
	}
	return nil
}

// callBuiltinBriefly executes a call of a built-in that has a shortcut. It returns what call does, if it is done.
func (vm *vm) callBuiltinBriefly(f *frame, ins *bytecode.Instruction, s shortcut, this Value, arguments []Value) (next *frame, done bool) {
	if s == shortcutCall || s == shortcutApply {
		next = vm.enterThrough(f, s, this, arguments)
		return next, next != nil
	}
	result := vm.quickResult(s, this, arguments)
	if result != nil {
		*f.register(ins.A) = result
	}
	return nil, result != nil
}
