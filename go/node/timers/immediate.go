package timers

import (
	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
)

// An immediate is an alias for the same reason as a timeout.
type immediate = struct {
	wait
	callback, arguments goja.Value
}

var immediateClass goja.Class

func init() {
	immediateClass = goja.Class{
		Name:   "Immediate",
		Length: 2,
		Construct: func(r *goja.Runtime, call goja.FunctionCall, newTarget *goja.Object) *goja.Object {
			return newImmediate(r, immediateClass.PrototypeFor(r, newTarget), call.Argument(0), call.Argument(1))
		},
		Members: append(waitMembers(func(i *immediate) *wait { return &i.wait }),
			field("_onImmediate", func(i *immediate) *goja.Value { return &i.callback }),
			field("_argv", func(i *immediate) *goja.Value { return &i.arguments }),
			chained("ref", func(_ *goja.Runtime, i *immediate) { i.set(!i.destroyed, i.destroyed) }),
			chained("unref", func(_ *goja.Runtime, i *immediate) { i.set(false, i.destroyed) }),
			goja.SymbolMethod(goja.SymDispose, 0, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
				return clearImmediate(r, goja.FunctionCall{Arguments: []goja.Value{call.This}})
			}),
		),
	}
}

func setImmediate(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	return newImmediate(r, immediateClass.Prototype(r), callbackOf(r, call), argumentsFrom(r, call, 1))
}

func newImmediate(r *goja.Runtime, prototype *goja.Object, callback, arguments goja.Value) *goja.Object {
	object := goja.NewSlotObject(r, prototype, immediate{wait{count: &goja.StateOf[state](r).immediates}, callback, arguments})
	i := goja.SlotOf[immediate](object)
	i.pending = loop.Of(r).SetImmediate(func() {
		callback := i.callback
		endImmediate(i)
		apply(r, callback, object, i.arguments)
	}).Hold(object)
	i.set(true, false)
	return object
}

func endImmediate(i *immediate) {
	i.cancel()
	i.set(false, true)
	i.callback = goja.Null()
}

func clearImmediate(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
	if i := goja.SlotOf[immediate](call.Argument(0)); i != nil {
		endImmediate(i)
	}
	return goja.Undefined()
}
