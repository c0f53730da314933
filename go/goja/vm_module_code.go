package goja

import (
	"unsafe"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/early"
	"github.com/dop251/goja/internal/scope"
	"github.com/dop251/goja/unistring"
)

// moduleHost is what a module's code needs of its module record.
type moduleHost interface {
	importMeta() *Object
}

// moduleEnvironment is one instance of a module's code, with its bindings.
type moduleEnvironment struct {
	internalValue
	host     moduleHost
	body     scriptFunction
	bindings map[unistring.String]*cell
}

func compileModuleCode(tree *ast.Program) (*Program, error) {
	return compileTree(tree, early.Context{Strict: true}, nil, nil)
}

// newModuleEnvironment creates the module's bindings, and hoists its functions and vars.
func (r *Runtime) newModuleEnvironment(code *Program, host moduleHost) *moduleEnvironment {
	module := code.function.Module
	env := &moduleEnvironment{host: host, bindings: make(map[unistring.String]*cell, len(module.Bindings))}
	env.body.code = r.newLinkedCode(code)
	env.body.code.link()
	captures := make([]*cell, len(module.Bindings))
	env.body.firstCapture = unsafe.SliceData(captures)
	for i, b := range module.Bindings {
		c := &cell{}
		if b.Kind == scope.Var {
			c.value = undefinedValue
		}
		env.bindings[b.Name], captures[i] = c, c
	}
	env.bindings[scope.ModuleSelf].value = unbox(env)
	top := frame{code: env.body.code, function: &env.body}
	for _, function := range module.Functions {
		captures[function[0]].value = top.newClosure(function[1]).val.unboxed()
	}
	return env
}

// cell returns the storage of a local binding, which is empty until it is initialised.
func (env *moduleEnvironment) cell(local unistring.String) *unboxed {
	return &env.bindings[local].value
}

// bindImport makes an import read from storage, which it can do as a cell holds nothing but its value.
func (env *moduleEnvironment) bindImport(local unistring.String, storage *unboxed) {
	env.bindings[local].value = (*cell)(unsafe.Pointer(storage)).unboxed()
}

func (env *moduleEnvironment) hasAwait() bool { return env.body.code.program.function.Async }

// execute runs a module without top-level await.
func (env *moduleEnvironment) execute() { env.run() }

// executeAsync starts a module with top-level await, and returns the promise of its end.
func (env *moduleEnvironment) executeAsync() *Object { return env.run().(*Object) }

func (env *moduleEnvironment) run() Value {
	return orThrow(env.body.code.realm.vm.runScript(&env.body, _undefined))
}
