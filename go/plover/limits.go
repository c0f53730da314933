package plover

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
)

// ErrTimeout is the cause of a stop by Options.Timeout.
var ErrTimeout = errors.New("time limit reached")

func (s *session) setLimits(vm *goja.Runtime, options *Options) {
	terminate := func() { vm.Terminate(context.Cause(s.context)) }
	if context.AfterFunc(s.context, terminate); s.context.Err() != nil {
		terminate() // AfterFunc's goroutine may start after the first script
	}
	if timeout := options.Timeout; timeout > 0 {
		timer := time.AfterFunc(timeout, func() { s.halt(vm, fmt.Errorf("%w (%v)", ErrTimeout, timeout)) })
		context.AfterFunc(s.context, func() { timer.Stop() })
	}
	if options.CPUTime > 0 {
		s.limitCPU(vm, options.CPUTime)
	}
	if options.MaxMemory > 0 {
		s.limitMemory(vm, options.MaxMemory)
	}
	if options.MemoryQuota > 0 {
		s.limitQuota(vm, options.MemoryQuota)
	}
	if len(s.meters) > 0 {
		vm.SetEntryHooks(s.enter, s.leave)
	}
	if len(s.allocationChecks) > 0 {
		vm.SetAllocationCheck(s.allow)
	}
	if options.MaxCallDepth > 0 {
		vm.SetMaxCallStackSize(options.MaxCallDepth)
	}
}

// A meter is told when the runtime starts and stops running code.
type meter interface {
	enter()
	leave()
}

func (s *session) enter() {
	for _, m := range s.meters {
		m.enter()
	}
}

func (s *session) leave() {
	for _, m := range slices.Backward(s.meters) {
		m.leave()
	}
}

func (s *session) allow(bytes int64) error {
	for _, check := range s.allocationChecks {
		if err := check(bytes); err != nil {
			return err
		}
	}
	return nil
}

// halt stops the runtime for good. The first cause is the one that is kept.
func (s *session) halt(vm *goja.Runtime, cause error) {
	s.stop(cause)
	vm.Terminate(context.Cause(s.context))
}

// Context returns a context that ends when a runtime from New stops. A host function that can block
// should wait on it too, as nothing else can end that function.
func Context(vm *goja.Runtime) context.Context {
	if s := goja.StateOf[session](vm); s.context != nil {
		return s.context
	}
	return context.Background()
}

// Guard calls run, and interrupts the runtime if ctx ends meanwhile. Unlike the context given to
// New, this leaves the runtime usable, though the script's work is left half done.
func Guard(ctx context.Context, vm *goja.Runtime, run func() (goja.Value, error)) (result goja.Value, err error) {
	err = loop.Guard(ctx, vm, func() (err error) {
		result, err = run()
		return err
	})
	return result, err
}
