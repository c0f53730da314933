package goja

import (
	"runtime"
	"slices"
	"strings"

	"github.com/dop251/goja/internal/bytecode"
)

// keptException is an exception that waits in a register while a finally block runs.
type keptException struct {
	internalValue
	*Exception
}

func (keptException) String() string { return "exception" }

// run interprets from the top frame f until that returns or suspends, and pops it.
// If thrown is not nil, f starts by throwing it. The caller has called descend.
func (vm *vm) run(f *frame, thrown *Exception) (result unboxed, _ *Exception) {
	f.ending = returnedToGo
	entry, depth := len(vm.callStack)-1, vm.nativeDepth
	for {
		if thrown != nil {
			if f = vm.unwind(entry, thrown); f == nil {
				break
			}
		}
		var fatal error
		vm.nativeDepth = depth
		if result, thrown, fatal = vm.interpretRecovering(f, entry); fatal != nil {
			vm.nativeDepth = depth - 1
			panic(fatal)
		}
		if thrown == nil {
			break
		}
	}
	vm.nativeDepth = depth - 1
	return result, thrown
}

// interpretRecovering turns the panics by which built-ins throw into results.
func (vm *vm) interpretRecovering(f *frame, entry int) (result unboxed, thrown *Exception, fatal error) {
	depth := vm.nativeDepth
	defer func() {
		if !result.isEmpty() || thrown != nil {
			return
		}
		x := recover()
		if thrown = vm.exceptionFromValue(x); thrown != nil {
			return
		}
		vm.popFrames(entry)
		vm.nativeDepth = depth - 1
		// Anything else is raised from here, so that Go still shows where it came from.
		if fatal = asUncatchableException(x); fatal == nil && x != nil {
			panic(x)
		}
	}()
	result, thrown = vm.interpret(f)
	return result, thrown, nil
}

// handler returns what catches an exception at the frame's instruction, or nil.
func (f *frame) handler() *bytecode.Handler {
	if f.code != nil {
		pc, handlers := f.pc, f.code.program.function.Handlers
		for i := range handlers {
			if pc >= handlers[i].Start && pc < handlers[i].End {
				return &handlers[i]
			}
		}
	}
	return nil
}

// enterHandler makes the frame at depth the top one, about to run handler.
func (vm *vm) enterHandler(depth int, handler *bytecode.Handler, thrown Value) *frame {
	f := vm.callStack[depth]
	vm.popFrames(depth + 1)
	f.continueAt(handler.Target)
	f.store(handler.Register, thrown)
	return f
}

// catchAtOnce hands a thrown value to its first handler, if a catch clause will get it before any Go code
// can see it. No stack is then recorded. It returns the frame of that handler, or nil.
func (vm *vm) catchAtOnce(thrown Value) *frame {
	if _, kept := thrown.(keptException); kept || vm.r.exceptionTracker != nil {
		return nil
	}
	first := -1
	for depth, f := range slices.Backward(vm.callStack) {
		if first < 0 && f.handler() != nil {
			first = depth
		}
		if first >= 0 && f.catches() {
			vm.checkInterrupt()
			return vm.enterHandler(first, vm.callStack[first].handler(), thrown)
		}
		// The search past a finally block is short, since it is made again from each one.
		if f.ending == returnedToGo || first >= 0 && first-depth >= leastTraceFrames {
			break
		}
	}
	return nil
}

// catches reports whether the frame's instruction is within a handler that does not throw again.
func (f *frame) catches() bool {
	pc := f.pc
	return slices.ContainsFunc(f.code.program.function.Handlers, func(h bytecode.Handler) bool { return !h.Keep && pc >= h.Start && pc < h.End })
}

// unwind pops frames down to the one at entry until one handles thrown, and returns that one.
func (vm *vm) unwind(entry int, thrown *Exception) *frame {
	for depth := len(vm.callStack) - 1; depth >= entry; depth-- {
		switch handler := vm.callStack[depth].handler(); {
		case handler == nil:
		case handler.Keep:
			return vm.enterHandler(depth, handler, keptException{Exception: thrown})
		default:
			return vm.enterHandler(depth, handler, thrown.val)
		}
	}
	vm.popFrames(entry)
	return nil
}

// try calls f, and returns what it throws. Uncatchable errors and other panics pass through.
func (vm *vm) try(f func()) *Exception {
	thrown, fatal := vm.tryRecovering(f)
	if fatal != nil {
		// A panic inside a deferred call would keep the stack, and cost each outer try as much again.
		panic(fatal)
	}
	return thrown
}

// tryRecovering is try that returns an uncatchable error too.
func (vm *vm) tryRecovering(f func()) (thrown *Exception, fatal error) {
	frames, depth, returned := len(vm.callStack), vm.nativeDepth, false
	defer func() {
		if returned {
			return
		}
		x := recover()
		thrown = vm.exceptionFromValue(x)
		vm.popFrames(frames)
		vm.nativeDepth = depth
		if thrown != nil || x == nil {
			return
		}
		if fatal = asUncatchableException(x); fatal == nil {
			panic(x)
		}
	}()
	f()
	returned = true
	return nil, nil
}

//goja:drop tryFunc -- it also catches interrupts and Go's own panics, and leaves their frames behind

// exceptionFromValue returns the exception that a panic stands for, or nil if scripts cannot catch it.
func (vm *vm) exceptionFromValue(x any) *Exception {
	r := vm.currentRealm()
	switch x := x.(type) {
	case *Exception:
		if x.stack == nil {
			x.stack = vm.captureStack(nil, 0)
		}
		return x
	case Value:
		return vm.newException(x)
	case typeError:
		return vm.newException(r.newError(r.getTypeError(), string(x)))
	case referenceError:
		return vm.newException(r.newError(r.getReferenceError(), string(x)))
	case rangeError:
		return vm.newException(r.newError(r.getRangeError(), string(x)))
	case syntaxError:
		return vm.newException(r.newError(r.getSyntaxError(), string(x)))
	case runtime.Error:
		if strings.Contains(x.Error(), "makeslice: ") {
			return vm.newException(r.newError(r.getRangeError(), "Invalid array or string length"))
		}
	}
	return nil
}

// newException wraps a thrown value. An error keeps the stack of where it was made.
func (vm *vm) newException(v Value) *Exception {
	if kept, ok := v.(keptException); ok {
		return kept.Exception
	}
	thrown := &Exception{val: v}
	if e, ok := slotsOf[*errorObject](v); ok && len(e.stack) > 0 {
		thrown.stack = e.stack
	} else {
		thrown.stack = vm.captureStack(nil, 0)
	}
	if track := vm.r.exceptionTracker; track != nil {
		track(thrown)
	}
	return thrown
}

// orThrow is for callers that throw by panicking.
func orThrow[V any](result V, thrown *Exception) V {
	if thrown != nil {
		panic(thrown)
	}
	return result
}
