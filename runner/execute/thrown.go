package execute

import (
	"errors"
	"fmt"
	"path"
	"runtime"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/runner/job"
)

// record puts an error from the engine into the outcome.
func (x *execution) record(phase job.Phase, err error) {
	var (
		syntax   *goja.CompilerSyntaxError
		overflow *goja.StackOverflowError
	)
	// Not errors.As: unwrapping an exception looks into the thrown value, which may throw in turn.
	switch exception, isException := err.(*goja.Exception); {
	case isException:
		x.outcome.Thrown = x.inspect(phase, exception.Value())
		x.outcome.Thrown.Line = x.lineIn(exception.Stack())
	case errors.As(err, &overflow):
		x.outcome.Fault = "stack overflow"
	case errors.As(err, &syntax):
		thrown := &job.Thrown{Phase: phase, Type: "SyntaxError", Message: syntax.Error()}
		if syntax.File != nil && syntax.File.Name() == x.job.File {
			thrown.Message = syntax.Message
			thrown.Line = x.lineOnDisk(syntax.File.Position(syntax.Offset).Line)
		}
		thrown.Message = strings.TrimPrefix(thrown.Message, "SyntaxError: ")
		x.outcome.Thrown = thrown
	default:
		x.outcome.Fault = err.Error()
	}
}

// inspect describes a thrown value. Looking at it can run getters, which may throw in turn.
func (x *execution) inspect(phase job.Phase, value goja.Value) *job.Thrown {
	thrown := &job.Thrown{Phase: phase, Message: "a value that cannot be inspected"}
	_ = x.host.Runtime.Try(func() {
		object, ok := value.(*goja.Object)
		if !ok {
			thrown.Message = show(value)
			return
		}
		if constructor, ok := object.Get("constructor").(*goja.Object); ok {
			if name := constructor.Get("name"); goja.IsString(name) {
				thrown.Type = name.String()
			}
		}
		if message := object.Get("message"); goja.IsString(message) {
			thrown.Message = message.String()
			return
		}
		var properties []string
		for _, key := range object.Keys() {
			properties = append(properties, key+": "+show(object.Get(key)))
		}
		thrown.Message = "{" + strings.Join(properties, ", ") + "}"
	})
	return thrown
}

// trackException passes over a value that is thrown again, as await does with a rejection.
func (x *execution) trackException(thrown *goja.Exception) {
	if x.lastThrown == nil || !x.lastThrown.Value().SameAs(thrown.Value()) {
		x.lastThrown = thrown
	}
}

// asyncFailureLine finds the line behind a failure, which the harness reports as mere text:
// that of the last exception if the text has its message, and otherwise that of the call of $DONE.
func (x *execution) asyncFailureLine(report string) int {
	if last := x.lastThrown; last != nil && strings.HasSuffix(report, x.inspect(job.Runtime, last.Value()).Message) {
		if line := x.lineIn(last.Stack()); line > 0 {
			return line
		}
	}
	return x.lineIn(x.host.Runtime.CaptureCallStack(0, nil))
}

// show renders a value without running any of the test's code.
func show(value goja.Value) string {
	switch value := value.(type) {
	case nil:
		return "undefined"
	case *goja.Object:
		return "{…}"
	case *goja.Symbol:
		return "Symbol(" + value.String() + ")"
	case goja.String:
		return strconv.Quote(value.String())
	}
	return value.String()
}

// lineIn returns the innermost line of the test file in a stack, or 0.
func (x *execution) lineIn(stack []goja.StackFrame) int {
	for i := range stack {
		if stack[i].SrcName() == x.job.File {
			return x.lineOnDisk(stack[i].Position().Line)
		}
	}
	return 0
}

func (x *execution) lineOnDisk(line int) int {
	return max(0, line-strings.Count(x.job.Variant.Prologue(), "\n"))
}

// describePanic names a panic and the Go code that raised it. Call it from the deferred function that recovered.
func describePanic(cause any) string {
	callers := make([]uintptr, 256)
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers)])
	// The engine recovers and panics again on the way out, so the origin is below the deepest panic.
	origin, belowPanic := "", false
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if frame.Function == "runtime.gopanic" {
			belowPanic = true
		} else if belowPanic && !strings.HasPrefix(frame.Function, "runtime.") {
			origin, belowPanic = fmt.Sprintf(" (%s:%d)", path.Base(frame.File), frame.Line), false
		}
	}
	return fmt.Sprintf("Go panic: %v%s", cause, origin)
}
