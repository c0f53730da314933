package timers

import (
	"slices"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
)

// state is what a runtime knows of its timers.
type state struct {
	// timeouts and immediates count those that keep the loop alive.
	timeouts, immediates int
	// byNumber has the live timeouts that a script knows by number.
	byNumber   map[string]*timeout
	lastNumber int64
}

// A wait is what timeouts and immediates share.
type wait struct {
	pending           *loop.Pending
	hasRef, destroyed bool
	// count is the state's count for its kind.
	count *int
}

// set keeps the count, and the loop, in step.
func (w *wait) set(hasRef, destroyed bool) {
	if w.hasRef && !w.destroyed {
		*w.count--
	}
	if w.hasRef, w.destroyed = hasRef, destroyed; hasRef && !destroyed {
		*w.count++
	}
	if w.pending != nil {
		w.pending.SetRef(hasRef)
	}
}

func (w *wait) cancel() {
	if w.pending != nil {
		w.pending.Cancel()
		w.pending = nil
	}
}

// complain calls a function of complaints.js.
func complain(r *goja.Runtime, name string, about goja.Value) {
	r.Invoke(builtin.Require(r, "node/timers/complaints.js"), name, about)
}

func callbackOf(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	callback := call.Argument(0)
	if goja.KindOf(callback) != "Function" {
		complain(r, "validateCallback", callback)
	}
	return callback
}

// argumentsFrom gives undefined in place of an empty array.
func argumentsFrom(r *goja.Runtime, call goja.FunctionCall, first int) goja.Value {
	if len(call.Arguments) <= first {
		return goja.Undefined()
	}
	return r.NewArrayFromList(slices.Clone(call.Arguments[first:]))
}

// mostArguments bounds a list that a script has put in place of the one that it gave.
const mostArguments = 1 << 20

// apply calls a callback unless it has been taken away.
func apply(r *goja.Runtime, callback, receiver, arguments goja.Value) {
	if !callback.ToBoolean() {
		return
	}
	var list []goja.Value
	if array, ok := arguments.(*goja.Object); ok {
		length := goja.LengthOfArrayLike(array)
		if length > mostArguments {
			panic(r.NewRangeError("Too many arguments for a timer's callback"))
		}
		list = make([]goja.Value, length)
		for i := range list {
			list[i] = goja.GetKey(array, goja.IntValue(int64(i)))
		}
	}
	r.Call(callback, receiver, list...)
}

// field describes one of the underscored properties, which packages read and write as they do in Node.
func field[T any](name string, place func(*T) *goja.Value) goja.Member {
	return goja.Attribute(name,
		func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
			if slot := goja.SlotOf[T](call.This); slot != nil {
				return *place(slot)
			}
			return goja.Undefined()
		},
		func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
			*place(goja.RequireSlot[T](r, call.This, name)) = call.Argument(0)
			return goja.Undefined()
		})
}

// chained describes a method that returns its receiver, and ignores one of another class.
func chained[T any](name string, f func(*goja.Runtime, *T)) goja.Member {
	return goja.Method(name, 0, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		if slot := goja.SlotOf[T](call.This); slot != nil {
			f(r, slot)
		}
		return call.This
	})
}

// waitMembers describes what both classes tell of their wait.
func waitMembers[T any](waitOf func(*T) *wait) []goja.Member {
	return []goja.Member{
		goja.SlotMethod("hasRef", 0, func(_ *goja.Runtime, slot *T, _ goja.FunctionCall) goja.Value {
			return goja.BoolValue(waitOf(slot).hasRef)
		}),
		goja.Attribute("_destroyed",
			func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
				if slot := goja.SlotOf[T](call.This); slot != nil {
					return goja.BoolValue(waitOf(slot).destroyed)
				}
				return goja.Undefined()
			},
			func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
				w := waitOf(goja.RequireSlot[T](r, call.This, "_destroyed"))
				w.set(w.hasRef, call.Argument(0).ToBoolean())
				return goja.Undefined()
			}),
	}
}
