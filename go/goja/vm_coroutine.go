package goja

import (
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
)

//goja:drop resultType resultNormal resultYield resultYieldRes resultYieldDelegate resultYieldDelegateRes resultAwait yieldMarker -- coroutine takes their place
//goja:drop await yield yieldRes yieldDelegate yieldDelegateRes yieldEmpty asyncRunner.* generator.* genEnterNextCtx

// A coroutine is the frame of a generator or async function that has been suspended.
// Its registers are its own, so suspending and resuming copy nothing.
type coroutine struct {
	function  *scriptFunction
	registers []unboxed
	pc        int32
	// stopped says why it last stopped.
	stopped suspension

	// An async function has a promise; an async generator's body has its generator.
	promise   *Promise
	generator *asyncGeneratorObject
}

type suspension uint8

const (
	finished suspension = iota
	yielded
	awaiting
)

// suspend records where the frame stops. The first time, it moves the registers off the stack.
func (f *frame) suspend(why suspension) *coroutine {
	if f.coroutine == nil {
		registers := f.values(0, f.code.program.function.Registers)
		f.coroutine = &coroutine{function: f.function, registers: append(make([]unboxed, 0, len(registers)), registers...)}
	}
	f.coroutine.pc, f.coroutine.stopped = f.pc, why
	return f.coroutine
}

func (co *coroutine) instruction() *bytecode.Instruction {
	return &co.function.code.program.code[co.pc]
}

// resume runs the coroutine until it stops again, and returns what it yields or returns.
func (co *coroutine) resume(how bytecode.Resumption, v Value) (Value, *Exception) {
	vm, ins := co.function.code.realm.vm, co.instruction()
	vm.descend()
	f := vm.pushFrame()
	f.code, f.function, f.registers = co.function.code, co.function, unsafe.Pointer(&co.registers[0])
	f.pc, f.coroutine, f.newTarget, f.list, f.linkage = co.pc, co, nil, nil, linkage{arguments: inList}
	f.code.heat--
	co.stopped = finished

	var thrown *Exception
	switch {
	case ins.Op == bytecode.StartGenerator:
	case ins.Op == bytecode.Yield && ins.Flag == bytecode.YieldDelegate:
		co.registers[ins.A], co.registers[ins.A+1] = unbox(v), unboxedInt(int32(how))
	case how == bytecode.ResumeThrow:
		thrown = vm.newException(v)
	case how == bytecode.ResumeReturn:
		f.continueAt(ins.C)
		fallthrough
	default:
		co.registers[ins.A] = unbox(v)
	}
	result, thrown := vm.run(f, thrown)
	return result.box(), thrown
}

// await executes an Await instruction, and returns what the frame gives its caller.
func (f *frame) await(ins *bytecode.Instruction) Value {
	r, v := f.code.realm, f.value(ins.B)
	promise := r.promiseToAwait(v)
	co := f.suspend(awaiting)
	r.resumeAfter(promise, v, co)
	if ins.C == bytecode.None {
		return _undefined
	}
	co.promise = f.register(ins.C).object().self.(*Promise)
	return co.promise.val
}

// settled continues after an await.
func (co *coroutine) settled(v Value, rejected bool) {
	how := bytecode.ResumeNext
	if rejected {
		how = bytecode.ResumeThrow
	}
	if co.generator != nil {
		if co.generator.body == co {
			co.generator.run(how, v)
		}
		return
	}
	vm := co.function.code.realm.vm
	vm.resumed = co
	_, _ = co.resume(how, v) // the code catches everything, and settles its promise
	vm.resumed = nil
}

func (co *coroutine) abandon() {
	if co.generator != nil {
		co.generator.abandon()
	}
}

// awaitedBy returns the async function that alone waits for this one, or nil.
func (co *coroutine) awaitedBy() *coroutine {
	if co == nil || co.promise == nil || len(co.promise.later) > 0 {
		return nil
	}
	waiting, _ := co.promise.first.target.(*coroutine)
	return waiting
}
