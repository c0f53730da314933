package plover

import (
	"context"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
)

// Loop returns the event loop of a runtime from New.
func Loop(vm *goja.Runtime) *loop.Loop { return loop.Of(vm) }

// Run runs a script, and the loop until the script's value has settled. It returns that value.
func Run(ctx context.Context, vm *goja.Runtime, source string) (goja.Value, error) {
	result, err := Guard(ctx, vm, func() (goja.Value, error) { return vm.RunString(source) })
	if err != nil {
		return nil, err
	}
	return Loop(vm).Await(ctx, result)
}

// Import loads a module, runs the loop to the end of its top-level await, and returns its namespace.
func Import(ctx context.Context, vm *goja.Runtime, specifier string) (namespace *goja.Object, err error) {
	load := func() (err error) {
		namespace, err = vm.ImportModule(specifier)
		return err
	}
	err = Loop(vm).AwaitModule(ctx, load)
	return namespace, err
}
