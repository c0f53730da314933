package goja

import (
	"errors"
	"fmt"
	"math"
	"sync"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
)

// nativeTier is an agent's native code.
type nativeTier struct {
	native.Tier
	// An eager tier compiles a function after delay calls, and again after patience failed guesses, whatever that costs.
	eager           bool
	delay, patience int
}

// compiled is the part of a linkedCode that native code adds.
type compiled struct {
	// callEntry and constructEntry are where native code makes a call or a new, or 0.
	callEntry, constructEntry uintptr
	unit                      *native.Unit
	// instances holds objects for the code to construct, once their size is known.
	instances *native.Pool
	revisions uint8
}

const (
	// neverHot is the heat of code that stays in the interpreter.
	neverHot = math.MaxInt / 2
	// mostRevisions is how often a function is compiled again before it stops guessing.
	mostRevisions = 12
)

var (
	errNativeOff     = errors.New(optimize.Variable + " has turned it off")
	errNativeStopped = errors.New("the code that this runtime has can no longer be used")
	startNative      = sync.OnceValue(func() error { return native.Start(nativeLayout()) })
)

// EnableNativeCode has the runtime, and the realms that share its agent, compile hot functions to machine code.
// Call it before running any script. An error says why that cannot be done here, and the interpreter then runs everything.
func (r *Runtime) EnableNativeCode() error {
	if err := r.vm.enableNativeCode(); err != nil {
		return fmt.Errorf("no native code: %w", err)
	}
	return nil
}

// NativeCodeEnabled reports whether the runtime compiles hot functions to machine code.
func (r *Runtime) NativeCodeEnabled() bool { return r.vm.tier != nil }

func (vm *vm) enableNativeCode() error {
	if !optimize.Native.Enabled() {
		return errNativeOff
	}
	if vm.nativeStopped {
		return errNativeStopped
	}
	if err := startNative(); err != nil || vm.tier != nil {
		return err
	}
	vm.tier, vm.nativeMask = &nativeTier{eager: optimize.Eager()}, -1
	return nil
}

// disableNativeCode is for good, since functions keep the code that they have.
func (vm *vm) disableNativeCode() { vm.tier, vm.nativeMask, vm.nativeStopped = nil, 0, true }

// noteHTMLDDA must precede the first falsy object, since code that was compiled without one does not look for it.
func (vm *vm) noteHTMLDDA() {
	if !vm.hasHTMLDDA && vm.tier != nil && vm.tier.HasCompiled() {
		vm.disableNativeCode()
	}
	vm.hasHTMLDDA = true
}

// warmUp returns how many calls and loop iterations it takes to repay the compiling of some instructions.
func (vm *vm) warmUp(instructions int) int {
	switch {
	case vm.tier == nil:
		return neverHot
	case vm.tier.eager:
		return vm.tier.delay - 1
	}
	return 150 + instructions/4
}

// runHot is runFast for code that is hot. It is given the last exit, if the instruction before was that one's, and returns the next.
func (vm *vm) runHot(f *frame, resume native.Exit) (*frame, native.Exit) {
	code, address := f.code, uintptr(resume)
	var held native.Value
	switch {
	case vm.tier == nil || code.unit == nil && !vm.compile(code):
		code.heat = neverHot
		return vm.runFast(f), native.Left
	case resume == native.Left:
		if address, held = code.unit.Entry(f.pc, f.registers); address == 0 {
			vm.revise(code)
			return vm.runFast(f), native.Left
		}
	default:
		if a := instructionAt(code.first, f.pc-1).A; uint32(a) < uint32(code.registers) {
			held = *(*native.Value)(unsafe.Pointer(f.register(a)))
		}
	}
	top, exit := native.Run(address, unsafe.Pointer(vm), unsafe.Pointer(f), f.registers, held)
	switch f, vm.nativeMask = (*frame)(top), -1; exit {
	case native.Collecting:
		vm.nativeMask = 0
	case native.GuessFailed:
		vm.settleAt(f)
		f.code.unit.Fail(f.pc)
		vm.revise(f.code)
	default:
		if pool := vm.emptyPool; pool != nil {
			vm.emptyPool = nil
			vm.settleAt(f)
			pool.Refill()
		}
		return f, exit
	}
	return vm.runFast(f), native.Left
}

// revise compiles a function again once enough of its guesses have failed to repay that.
func (vm *vm) revise(code *linkedCode) {
	if vm.tier == nil || code.revisions == mostRevisions {
		return
	}
	patience := 40 + len(code.feedback)/4
	if vm.tier.eager {
		patience = vm.tier.patience
	}
	if !code.unit.IsStale(patience, code.feedback) {
		return
	}
	code.unit.Revise(code.feedback)
	if code.revisions++; code.revisions == mostRevisions {
		for i := range code.feedback {
			code.feedback[i] |= native.Missed
		}
	}
	if !vm.compile(code) {
		code.heat, code.callEntry, code.constructEntry = neverHot, 0, 0
	}
}

func (vm *vm) compile(code *linkedCode) bool {
	unit, err := vm.tier.Compile(&native.Source{
		Function: code.program.function, Feedback: code.feedback, HTMLDDA: vm.hasHTMLDDA, Realm: (*nativeRealm)(code),
		Reading: code.access + toRead, Writing: code.access + toWrite,
		Constants: unsafe.Slice((*native.Value)(unsafe.Pointer(unsafe.SliceData(code.constants))), len(code.constants)),
	})
	if errors.Is(err, native.ErrBroken) {
		vm.disableNativeCode()
	}
	if err != nil {
		return false
	}
	code.unit, unit.Replaced = unit, code.unit
	if code.kind < bytecode.BaseClass {
		code.callEntry = unit.Prologue
	}
	if code.kind >= bytecode.Ordinary {
		code.constructEntry = unit.Prologue
	}
	return true
}
