// Package timers is the web's timers and queueMicrotask:
// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html.
package timers

import (
	"embed"
	"math"
	"slices"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/web/webidl"
)

//go:embed *.js
var sources embed.FS

// Package defines setTimeout, setInterval, the functions that clear them, and queueMicrotask.
var Package = builtin.Register(builtin.Package{
	Path:    "web/timers",
	Sources: sources,
	Needs:   []*builtin.Package{webidl.Package},
	Native: []goja.Member{
		goja.Method("setTimeout", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value { return start(r, call, false) }),
		goja.Method("setInterval", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value { return start(r, call, true) }),
		goja.Method("clearTimeout", 0, stop),
		goja.Method("clearInterval", 0, stop),
	},
	Operations: map[string]string{
		"setTimeout":     "index.js",
		"setInterval":    "index.js",
		"clearTimeout":   "index.js",
		"clearInterval":  "index.js",
		"queueMicrotask": "index.js",
	},
})

// timers is a runtime's map of active timers.
type timers struct {
	active map[int32]*loop.Pending
	lastID int32
}

// toLong is WebIDL's conversion.
func toLong(v goja.Value) int32 {
	n := goja.ToNumber(v)
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	if math.Abs(n) >= 1<<32 {
		n = math.Mod(n, 1<<32)
	}
	return int32(int64(n))
}

// start is https://html.spec.whatwg.org/#timer-initialisation-steps.
func start(r *goja.Runtime, call goja.FunctionCall, repeats bool) goja.Value {
	if len(call.Arguments) == 0 {
		panic(r.NewTypeError("A timer needs a handler"))
	}
	callback, arguments := call.Arguments[0], slices.Clone(call.Arguments[min(2, len(call.Arguments)):])
	if goja.KindOf(callback) != "Function" {
		callback = r.Invoke(builtin.Require(r, "web/timers/index.js"), "toCallback", callback)
	}
	held := callback
	if len(arguments) > 0 {
		held = r.NewArrayFromList(append([]goja.Value{callback}, arguments...))
	}
	delay := time.Duration(toLong(call.Argument(1))) * time.Millisecond

	t := goja.StateOf[timers](r)
	if t.active == nil {
		t.active = map[int32]*loop.Pending{}
	}
	id := t.newID()
	if !repeats {
		t.active[id] = loop.Of(r).SetTimer(delay, func() {
			delete(t.active, id)
			r.Call(callback, r.GlobalObject(), arguments...)
		}).Hold(held)
		return goja.IntValue(int64(id))
	}
	var run func()
	run = func() {
		thrown := r.Try(func() { r.Call(callback, r.GlobalObject(), arguments...) })
		if t.active[id] != nil {
			// Without a pause, an interval would keep virtual time from ever reaching a later timer.
			t.active[id] = loop.Of(r).SetTimer(max(delay, time.Millisecond), run).Hold(held)
		}
		if thrown != nil {
			panic(thrown)
		}
	}
	t.active[id] = loop.Of(r).SetTimer(delay, run).Hold(held)
	return goja.IntValue(int64(id))
}

// newID gives a positive number that is not in use, even after the numbers have wrapped around.
func (t *timers) newID() int32 {
	for {
		if t.lastID = t.lastID%math.MaxInt32 + 1; t.active[t.lastID] == nil {
			return t.lastID
		}
	}
}

func stop(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	id := toLong(call.Argument(0))
	if t := goja.StateOf[timers](r); t.active[id] != nil {
		t.active[id].Cancel()
		delete(t.active, id)
	}
	return goja.Undefined()
}
