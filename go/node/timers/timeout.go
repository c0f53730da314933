package timers

import (
	"math"
	"strconv"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
)

const longestDelay = math.MaxInt32

// A timeout is an alias because the memory quota's walk enters unnamed types, but none that we declare.
type timeout = struct {
	wait
	object                             *goja.Object
	callback, arguments, delay, repeat goja.Value
	// context is the async context of its making, which a refresh keeps.
	context goja.Value
	number  int64
}

var timeoutClass goja.Class

func init() {
	timeoutClass = goja.Class{
		Name:   "Timeout",
		Length: 4,
		Construct: func(r *goja.Runtime, call goja.FunctionCall, newTarget *goja.Object) *goja.Object {
			prototype := timeoutClass.PrototypeFor(r, newTarget)
			return newTimeout(r, prototype, call.Argument(0), call.Argument(1), call.Argument(2), call.Argument(3).ToBoolean())
		},
		Members: append(waitMembers(func(t *timeout) *wait { return &t.wait }),
			field("_idleTimeout", func(t *timeout) *goja.Value { return &t.delay }),
			field("_onTimeout", func(t *timeout) *goja.Value { return &t.callback }),
			field("_timerArgs", func(t *timeout) *goja.Value { return &t.arguments }),
			field("_repeat", func(t *timeout) *goja.Value { return &t.repeat }),
			chained("refresh", func(r *goja.Runtime, t *timeout) {
				if delay := goja.ToNumber(t.delay); delay >= 0 {
					arm(r, t, delay)
				}
			}),
			chained("unref", func(_ *goja.Runtime, t *timeout) { t.set(false, t.destroyed) }),
			chained("ref", func(_ *goja.Runtime, t *timeout) { t.set(true, t.destroyed) }),
			chained("close", closeTimeout),
			goja.SymbolMethod(goja.SymDispose, 0, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
				return clearTimeout(r, goja.FunctionCall{Arguments: []goja.Value{call.This}})
			}),
			goja.SymbolMethod(goja.SymToPrimitive, 0, numberTimeout),
		),
	}
}

func setTimeout(repeats bool) goja.NativeFunc {
	return func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
		return newTimeout(r, timeoutClass.Prototype(r), callbackOf(r, call), call.Argument(1), argumentsFrom(r, call, 2), repeats)
	}
}

func newTimeout(r *goja.Runtime, prototype *goja.Object, callback, given, arguments goja.Value, repeats bool) *goja.Object {
	delay := toDelay(r, given)
	object := goja.NewSlotObject(r, prototype, timeout{
		wait:     wait{hasRef: true, destroyed: true, count: &goja.StateOf[state](r).timeouts},
		callback: callback, arguments: arguments, delay: goja.NumberValue(delay), repeat: goja.Null(),
		context: loop.Of(r).AsyncContext(),
	})
	t := goja.SlotOf[timeout](object)
	if t.object = object; repeats {
		t.repeat = t.delay
	}
	arm(r, t, delay)
	return object
}

func toDelay(r *goja.Runtime, given goja.Value) float64 {
	if goja.IsUndefined(given) {
		return 1
	}
	delay := goja.ToNumber(given)
	switch {
	case delay >= 1 && delay <= longestDelay:
		return delay
	case !(delay >= 0 && delay < 1):
		complain(r, "warnOfDelay", goja.NumberValue(delay))
	}
	return 1
}

func arm(r *goja.Runtime, t *timeout, milliseconds float64) {
	var delay time.Duration
	if milliseconds > 0 {
		delay = time.Duration(min(milliseconds, longestDelay)) * time.Millisecond
	}
	t.cancel()
	t.pending = loop.Of(r).SetTimer(delay, func() { fire(r, t) }).Hold(t.object)
	if t.set(t.hasRef, false); t.number != 0 {
		goja.StateOf[state](r).byNumber[strconv.FormatInt(t.number, 10)] = t
	}
}

func fire(r *goja.Runtime, t *timeout) {
	l, repeated := loop.Of(r), t.repeat.ToBoolean()
	var started time.Duration
	if t.pending = nil; repeated {
		started = l.Now()
	}
	if t.context != nil || l.AsyncContext() != nil {
		l.SetAsyncContext(t.context)
	}
	thrown := r.Try(func() { apply(r, t.callback, t.object, t.arguments) })
	if t.repeat.ToBoolean() && t.callback.ToBoolean() && !t.delay.StrictEquals(goja.IntValue(-1)) {
		t.delay = t.repeat
		delay := goja.ToNumber(t.repeat)
		if repeated {
			delay -= float64((l.Now() - started).Milliseconds())
		}
		arm(r, t, delay)
	} else if t.pending == nil {
		endTimeout(r, t)
	}
	if thrown != nil {
		panic(thrown)
	}
}

func endTimeout(r *goja.Runtime, t *timeout) {
	t.cancel()
	if t.set(t.hasRef, true); t.number != 0 {
		delete(goja.StateOf[state](r).byNumber, strconv.FormatInt(t.number, 10))
	}
}

func closeTimeout(r *goja.Runtime, t *timeout) {
	t.callback, t.delay = goja.Null(), goja.IntValue(-1)
	endTimeout(r, t)
}

// clearTimeout ignores anything that is not a timeout or the number of one.
func clearTimeout(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	given := call.Argument(0)
	t := goja.SlotOf[timeout](given)
	if t == nil && (goja.IsNumber(given) || goja.IsString(given)) {
		t = goja.StateOf[state](r).byNumber[given.String()]
	}
	if t != nil {
		closeTimeout(r, t)
	}
	return goja.Undefined()
}

func numberTimeout(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	t, s := goja.RequireSlot[timeout](r, call.This, "Symbol.toPrimitive"), goja.StateOf[state](r)
	if s.byNumber == nil {
		s.byNumber = map[string]*timeout{}
	}
	if t.number == 0 {
		s.lastNumber++
		t.number = s.lastNumber
	}
	if !t.destroyed {
		s.byNumber[strconv.FormatInt(t.number, 10)] = t
	}
	return goja.IntValue(t.number)
}
