package goja

import (
	"slices"
)

// CompileBuiltin compiles a script, in strict mode, that implements built-ins. Its code, and the engine's
// own functions when that code calls them, see the standard globals and the properties of the standard
// objects as they were before any script changed them. What the host or built-in code changes is standard too.
//
// These stay live: the global object's properties when read as such (globalThis.x), Error.stackTraceLimit and
// Error.prepareStackTrace, and the hooks that scripts add to prototypes: toJSON, and symbols that are not well known.
func CompileBuiltin(name, source string) (*Program, error) {
	program, err := Compile(name, source, true)
	if err == nil {
		program.markBuiltin()
	}
	return program, err
}

func (p *Program) markBuiltin() {
	p.builtin = true
	for _, child := range p.children {
		child.markBuiltin()
	}
}

// innermostCode returns the script that is running, if any.
func (vm *vm) innermostCode() *linkedCode {
	for _, f := range slices.Backward(vm.callStack) {
		if f.code != nil {
			return f.code
		}
	}
	return nil
}

// inBuiltinCode reports whether look-ups are being made for built-in code.
func (vm *vm) inBuiltinCode() bool {
	if code := vm.innermostCode(); code != nil {
		return code.program.builtin
	}
	return vm.inBuiltinJob
}

// forBuiltinCode runs part of a job on behalf of built-in code.
func (vm *vm) forBuiltinCode(steps func()) {
	defer func(outer bool) { vm.inBuiltinJob = outer }(vm.inBuiltinJob)
	vm.inBuiltinJob = true
	steps()
}
