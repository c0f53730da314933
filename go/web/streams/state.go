package streams

import (
	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
)

// A slot is an alias because the memory quota's walk enters unnamed types, but none that we declare.
type slot[T any] = struct {
	state *T
	// held points to the state's values and lists of values, for that walk.
	held []any
}

// A half is the Go half of an object whose class JavaScript extends. Go takes the steps that every
// chunk goes through, and calls the subclass for those that start, close or fail a stream.
type half struct {
	r      *goja.Runtime
	object *goja.Object
}

// A halved is a state that embeds a half.
type halved[T any] interface {
	*T
	// setUp takes the constructor's arguments, and returns what the slot is to hold.
	setUp(call goja.FunctionCall) (held []any)
	bind(r *goja.Runtime, object *goja.Object)
}

func (h *half) bind(r *goja.Runtime, object *goja.Object) { h.r, h.object = r, object }

func baseClass[T any, P halved[T]](name string, members ...goja.Member) goja.Member {
	class := &goja.Class{Name: name, Members: members}
	class.Construct = func(r *goja.Runtime, call goja.FunctionCall, newTarget *goja.Object) *goja.Object {
		state := P(new(T))
		object := goja.NewSlotObject(r, class.PrototypeFor(r, newTarget), slot[T]{state, state.setUp(call)})
		state.bind(r, object)
		return object
	}
	return goja.Lazy(name, class.Constructor)
}

// stateOf returns nil for a value of another class.
func stateOf[T any](v goja.Value) *T {
	if s := goja.SlotOf[slot[T]](v); s != nil {
		return s.state
	}
	return nil
}

func method[T any](name string, f func(*T, goja.FunctionCall) goja.Value) goja.Member {
	return goja.Method(name, 0, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value { return f(stateOf[T](call.This), call) })
}

func procedure[T any](name string, f func(*T, goja.FunctionCall)) goja.Member {
	return goja.Method(name, 0, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
		f(stateOf[T](call.This), call)
		return goja.Undefined()
	})
}

// attribute describes an accessor, which is only read if set is nil.
func attribute[T any](name string, get func(*T) goja.Value, set func(*T, goja.Value)) goja.Member {
	getter := func(_ *goja.Runtime, call goja.FunctionCall) goja.Value { return get(stateOf[T](call.This)) }
	if set == nil {
		return goja.Getter(name, getter)
	}
	return goja.Attribute(name, getter, func(_ *goja.Runtime, call goja.FunctionCall) goja.Value {
		set(stateOf[T](call.This), call.Argument(0))
		return goja.Undefined()
	})
}

func flag[T any](name string, field func(*T) *bool) goja.Member {
	return attribute(name,
		func(state *T) goja.Value { return goja.BoolValue(*field(state)) },
		func(state *T, v goja.Value) { *field(state) = v.ToBoolean() })
}

// optional turns undefined into nil.
func optional(v goja.Value) goja.Value {
	if goja.IsUndefined(v) {
		return nil
	}
	return v
}

// tell calls a method of the JavaScript half.
func (h *half) tell(name string, arguments ...goja.Value) goja.Value {
	return h.r.Invoke(h.object, name, arguments...)
}

// helper calls a function of promises.js.
func (h *half) helper(name string, argument goja.Value) goja.Value {
	return h.r.Invoke(builtin.Require(h.r, "web/streams/promises.js"), name, argument)
}

// soon takes as long as a reaction to a fulfilled promise.
func (h *half) soon(step func()) { loop.Of(h.r).QueueMicrotask(step, h.object) }

// upon takes a step once an algorithm's result has fulfilled. Only an object can be a promise, and
// the named method waits for that.
func (h *half) upon(result goja.Value, step func(), await string) {
	if _, isObject := result.(*goja.Object); isObject {
		h.tell(await, result)
	} else {
		h.soon(step)
	}
}

// An algorithm is a callback, the receiver that it is called with, and its last argument.
type algorithm [3]goja.Value

func algorithmOf(call goja.FunctionCall) algorithm {
	return algorithm{optional(call.Argument(0)), call.Argument(1), call.Argument(2)}
}

func (a *algorithm) exists() bool { return a[0] != nil }

func (a *algorithm) held() any { return a[:] }

// run calls an algorithm, with a chunk unless that is nil. What it throws becomes a rejected promise.
func (h *half) run(a *algorithm, chunk goja.Value) (result goja.Value) {
	thrown := h.r.Try(func() {
		if chunk == nil {
			result = h.r.Call(a[0], a[1], a[2])
		} else {
			result = h.r.Call(a[0], a[1], chunk, a[2])
		}
	})
	if thrown != nil {
		return h.helper("rejectedWith", thrown.Value())
	}
	return result
}
