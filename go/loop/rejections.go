package loop

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/dop251/goja"
)

// rejectionFrames is how much of the stack is kept for a reason that has none of its own.
const rejectionFrames = 16

// A RejectionError is a rejected promise that had no handler at the end of its turn.
type RejectionError struct {
	// Reason holds the value.
	Reason *goja.Exception
	// Stack is where the error was made, or else where the promise was rejected.
	Stack []goja.StackFrame
}

func (e *RejectionError) Error() string { return "unhandled rejection: " + e.Reason.Error() }
func (e *RejectionError) Unwrap() error { return e.Reason }

type rejection struct {
	promise      *goja.Promise
	order        int
	stack        []goja.StackFrame
	asyncContext goja.Value
}

type rejections struct {
	unhandled map[*goja.Promise]*rejection
	count     int
	// handled have gained a handler since they were reported.
	handled []*goja.Promise
	// awaited is the host's to handle.
	awaited *goja.Promise
}

func (r *rejections) any() bool { return len(r.unhandled) > 0 || len(r.handled) > 0 }

func promiseOf(v goja.Value) *goja.Promise {
	if o, ok := v.(*goja.Object); ok && o.ExportType() == reflect.TypeFor[*goja.Promise]() {
		return o.Export().(*goja.Promise)
	}
	return nil
}

// TrackRejection is the goja.PromiseRejectionTracker of the loop's realms.
func (l *Loop) TrackRejection(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	r := &l.rejections
	if operation == goja.PromiseRejectionHandle {
		if r.unhandled[promise] == nil && l.Hooks.RejectionHandled != nil {
			r.handled = append(r.handled, promise)
		}
		delete(r.unhandled, promise)
		return
	}
	if r.count++; r.unhandled == nil {
		r.unhandled = map[*goja.Promise]*rejection{}
	}
	rejected := &rejection{promise: promise, order: r.count, asyncContext: l.asyncContext}
	if o, ok := promise.Result().(*goja.Object); !ok || o.ClassName() != "Error" {
		rejected.stack = l.vm.CaptureCallStack(rejectionFrames, nil)
	}
	r.unhandled[promise] = rejected
}

// reportRejections implements https://html.spec.whatwg.org/#notify-about-rejected-promises.
func (l *Loop) reportRejections() {
	r := &l.rejections
	handled := r.handled
	r.handled = nil
	for _, promise := range handled {
		l.protect(func() { l.Hooks.RejectionHandled(promise) })
	}
	due := slices.SortedFunc(maps.Values(r.unhandled), func(a, b *rejection) int { return cmp.Compare(a.order, b.order) })
	defer func() { // after a failure, the rest are not news
		for _, rejected := range due {
			delete(r.unhandled, rejected.promise)
		}
	}()
	for _, rejected := range due {
		promise := rejected.promise
		if r.unhandled[promise] == nil || promise == r.awaited {
			continue
		}
		delete(r.unhandled, promise)
		l.asyncContext = rejected.asyncContext
		handled := false
		if hook := l.Hooks.UnhandledRejection; hook != nil {
			handled = true // if the hook throws, that is the error to report
			l.protect(func() { handled = hook(promise) })
		}
		if !handled {
			err := &RejectionError{l.exception(promise.Result()), rejected.stack}
			if err.Stack == nil {
				err.Stack = err.Reason.Stack()
			}
			l.offer(err, func() bool { return false })
		}
	}
}
