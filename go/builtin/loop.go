package builtin

import (
	"io"
	"log/slog"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
)

// loopPath is where require finds the loop. Its types are in loop.d.ts.
const loopPath = "builtin/loop"

// longestTimer is in milliseconds, and fits a time.Duration.
const longestTimer = 1 << 42

var loopModule = goja.Namespace{Members: []goja.Member{
	goja.Method("setTimer", 2, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		var delay time.Duration
		if milliseconds := goja.ToNumber(call.Argument(0)); milliseconds > 0 {
			delay = time.Duration(min(milliseconds, longestTimer) * float64(time.Millisecond))
		}
		callback, receiver := call.Argument(1), call.Argument(2)
		if goja.IsUndefined(receiver) {
			return NewPending(r, loop.Of(r).SetTimer(delay, task(r, callback)).Hold(callback))
		}
		return NewPending(r, loop.Of(r).SetTimer(delay, func() { r.Call(callback, receiver) }).Hold(receiver))
	}),
	goja.Method("setImmediate", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		return NewPending(r, loop.Of(r).SetImmediate(task(r, call.Argument(0))).Hold(call.Argument(0)))
	}),
	procedure("nextTick", func(r *goja.Runtime, f goja.Value) { loop.Of(r).NextTick(task(r, f), f) }),
	procedure("queueMicrotask", func(r *goja.Runtime, f goja.Value) { loop.Of(r).QueueMicrotask(task(r, f), f) }),

	goja.Method("now", 0, func(r *goja.Runtime, _ goja.FunctionCall) goja.Value {
		return goja.NumberValue(float64(loop.Of(r).Now()) / float64(time.Millisecond))
	}),
	Func("timeOrigin", func(r *goja.Runtime) float64 { return float64(loop.Of(r).Origin().UnixMicro()) / 1000 }),
	Func("randomBytes", func(r *goja.Runtime, length int) ([]byte, error) {
		r.CheckAllocation(int64(length))
		return randomBytes.Do(r, randomRequest{max(length, 0)})
	}),

	Func("write", func(r *goja.Runtime, fd int, data []byte) { loop.Of(r).Write(fd, data) }),
	Func("log", func(r *goja.Runtime, name, line string) error {
		var level slog.Level
		err := level.UnmarshalText([]byte(name))
		loop.Of(r).Log(level, line)
		return err
	}),
	Func("isTerminal", func(r *goja.Runtime, fd int) bool { return loop.Of(r).IsTerminal(fd) }),
	Func("release", func(r *goja.Runtime, handle loop.Handle) { _ = loop.Of(r).Release(handle) }),

	goja.Method("getContext", 0, func(r *goja.Runtime, _ goja.FunctionCall) goja.Value {
		if context := loop.Of(r).AsyncContext(); context != nil {
			return context
		}
		return goja.Undefined()
	}),
	procedure("setContext", func(r *goja.Runtime, v goja.Value) {
		if l := loop.Of(r); l.AsyncContext() != nil || !goja.IsUndefined(v) {
			l.SetAsyncContext(v)
		}
	}),

	procedure("reportUncaught", func(r *goja.Runtime, thrown goja.Value) { loop.Of(r).ReportUncaught(thrown) }),
	Func("setHooks", setHooks),
	Func("exit", func(r *goja.Runtime, status int) { loop.Of(r).Exit(status) }),
}}

func procedure(name string, f func(*goja.Runtime, goja.Value)) goja.Member {
	return goja.Method(name, 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		f(r, call.Argument(0))
		return goja.Undefined()
	})
}

func task(r *goja.Runtime, callback goja.Value) func() {
	return func() { r.Call(callback, goja.Undefined()) }
}

type randomRequest struct {
	Length int `json:"length"`
}

var randomBytes = loop.Query("randomBytes", func(c *loop.Call, in randomRequest) ([]byte, error) {
	data := make([]byte, in.Length)
	_, err := io.ReadFull(c.Random(), data)
	return data, err
})

func setHooks(r *goja.Runtime, given *goja.Object) {
	hooks := &loop.Of(r).Hooks
	type caller func(arguments ...goja.Value) goja.Value
	with := func(name string, set func(caller)) {
		if f := goja.Get(given, name); !goja.IsUndefined(f) {
			set(func(arguments ...goja.Value) goja.Value { return r.Call(f, given, arguments...) })
		}
	}
	with("uncaught", func(call caller) {
		hooks.Uncaught = func(thrown goja.Value) bool { return call(thrown).ToBoolean() }
	})
	with("unhandledRejection", func(call caller) {
		hooks.UnhandledRejection = func(p *goja.Promise) bool { return call(r.ToValue(p), p.Result()).ToBoolean() }
	})
	with("rejectionHandled", func(call caller) { hooks.RejectionHandled = func(p *goja.Promise) { call(r.ToValue(p)) } })
	with("idle", func(call caller) { hooks.Idle = func() { call() } })
	with("finish", func(call caller) {
		hooks.Finish = func(failed bool) int { return int(call(goja.BoolValue(failed)).ToInteger()) }
	})
}

type pending struct{ *loop.Pending }

var pendingClass = goja.Class{Name: "Pending", Members: []goja.Member{
	goja.SlotMethod("cancel", 0, func(_ *goja.Runtime, p *pending, _ goja.FunctionCall) goja.Value {
		p.Cancel()
		return goja.Undefined()
	}),
	goja.SlotMethod("setRef", 1, func(_ *goja.Runtime, p *pending, call goja.FunctionCall) goja.Value {
		p.SetRef(call.Argument(0).ToBoolean())
		return goja.Undefined()
	}),
}}

// NewPending returns the object that built-in code controls pending work with.
func NewPending(r *goja.Runtime, p *loop.Pending) *goja.Object {
	return goja.NewSlotObject(r, pendingClass.Prototype(r), pending{p})
}
