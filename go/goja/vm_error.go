package goja

import (
	"slices"

	"github.com/dop251/goja/proposal"
	"github.com/dop251/goja/unistring"
)

//goja:drop errorObject.addStackProp errorObject.setForeignStr errorObject.deleteStr errorObject.hasOwnPropertyStr -- a slot stands for the stack until it is read
//goja:drop errorObject.stringKeys errorObject.iterateStringKeys errorObject.formatStack

// errorObject is an object with [[ErrorData]].
//
// Its stack property is written out when first read. That runs script, which must not happen in the
// middle of a look-up, so the methods here do it beforehand. Any other route gets a text that runs none.
//
//goja:replace
type errorObject struct {
	baseObject
	// stack is where the error was made, as Go sees it.
	stack  []StackFrame
	trace  trace
	inline [3]unboxed
}

func (*errorObject) isOrdinaryFor(key propertyKey) bool { return key.name != propNameStack }

var (
	errorLayout    = frozenLayout(namedKeys(propNameStack), nonEnumerable)
	unwrittenStack = &valueProperty{}
)

func init() {
	unwrittenStack.lazy = func(owner *Object) Value { return owner.self.(*errorObject).quietStack() }
}

//goja:replace
func (r *Runtime) newErrorObject(prototype *Object, class objectClass) *errorObject {
	made := &struct {
		handle Object
		errorObject
	}{}
	r.adopt(&made.handle, &made.errorObject, &made.baseObject, class, prototype)
	made.init()
	return &made.errorObject
}

//goja:replace
func (e *errorObject) init() {
	r := e.val.runtime
	limit, traced := r.stackTraceLimit()
	e.stack, e.trace = r.vm.captureTrace(r.vm.depthOfNewError(), limit)
	if r.hasStackAccessor() {
		return
	}
	e.inline[0] = unwrittenStack.unboxed()
	e.useSlots(errorLayout, e.inline[:])
	if !traced {
		e.setSlot(0, undefinedValue)
	}
}

// stackTraceLimit reads Error.stackTraceLimit. In V8, errors have no stack unless that is a number.
func (r *Runtime) stackTraceLimit() (limit int, traced bool) {
	if number, ok := asFloat(peekProperty(r.getError(), "stackTraceLimit")); ok {
		return int(min(max(floatToValue(number).ToInteger(), 0), maxTraceFrames)), true
	}
	if r.vm.v8Errors {
		return 0, false
	}
	return maxTraceFrames, true
}

// depthOfNewError leaves out, as V8 does, the frames of the constructors that are making an error.
func (vm *vm) depthOfNewError() int {
	depth := len(vm.callStack)
	for ; vm.v8Errors && depth > 0; depth-- {
		if f := vm.callStack[depth-1]; !f.isCallingSuper() && (f.code != nil || !f.native.runtime.isErrorConstructor(f.native)) {
			break
		}
	}
	return depth
}

func (r *Runtime) isErrorConstructor(function *Object) bool {
	f, native := function.self.(*nativeFuncObject)
	return native && f.construct != nil && (function == r.global.Error || f.shape.prototype == r.global.Error)
}

// unwrittenSlot returns the slot of the stack if that is the property name and is yet to be written, or -1.
func (e *errorObject) unwrittenSlot(name unistring.String) int32 {
	if name == propNameStack {
		if i := e.shape.findName(name); i >= 0 && e.slotAt(i).property() == unwrittenStack {
			return i
		}
	}
	return -1
}

// writeStack gives the stack property its value and returns that, if name is that property and is unwritten.
// The script that runs meanwhile may change anything.
func (e *errorObject) writeStack(name unistring.String) Value {
	i := e.unwrittenSlot(name)
	if i < 0 {
		return nil
	}
	quiet, t := unbox(e.quietStack().value), e.trace
	e.slots()[i], e.trace = quiet, trace{}
	prepared := e.val.runtime.prepareStack(e.val, t)
	if i = e.live(e.shape.findName(name)); i >= 0 && *e.slotAt(i) == quiet {
		if !e.isWritable(i) {
			return nil
		}
		*e.slotAt(i) = unbox(prepared)
	}
	return prepared
}

func (e *errorObject) quietStack() *valueProperty {
	text := e.val.runtime.formatTrace(peekHeading(e.val), e.trace)
	return &valueProperty{value: text, writable: true, configurable: true}
}

//goja:replace
func (e *errorObject) getStr(name unistring.String, receiver Value) Value {
	if stack := e.writeStack(name); stack != nil {
		return stack
	}
	return e.baseObject.getStr(name, receiver)
}

//goja:replace
func (e *errorObject) hasAndGetStr(name unistring.String, receiver Value) (Value, bool) {
	if stack := e.writeStack(name); stack != nil {
		return stack, true
	}
	return e.baseObject.hasAndGetStr(name, receiver)
}

// getOwnPropStr leaves the stack unwritten, since most callers only ask whether it is enumerable.
//
//goja:replace
func (e *errorObject) getOwnPropStr(name unistring.String) Value {
	if e.unwrittenSlot(name) >= 0 {
		return e.quietStack()
	}
	return e.baseObject.getOwnPropStr(name)
}

//goja:replace
func (e *errorObject) setOwnStr(name unistring.String, v Value, throw bool) bool {
	if i := e.unwrittenSlot(name); i >= 0 {
		e.slots()[i], e.trace = unbox(v), trace{}
		return true
	}
	return e.baseObject.setOwnStr(name, v, throw)
}

//goja:replace
func (e *errorObject) defineOwnPropertyStr(name unistring.String, descriptor PropertyDescriptor, throw bool) bool {
	if descriptor.Value == nil && !descriptor.IsAccessor() {
		e.writeStack(name)
	} else if e.unwrittenSlot(name) >= 0 {
		e.setOwnStr(name, _undefined, throw)
	}
	return e.baseObject.defineOwnPropertyStr(name, descriptor, throw)
}

// prepareStack returns the value of o's stack property: https://v8.dev/docs/stack-trace-api#customizing-stack-traces.
func (r *Runtime) prepareStack(o *Object, t trace) Value {
	vm := r.vm
	if !vm.preparesStack && !vm.isTerminated() {
		constructor := r.getError()
		if prepare, ok := assertCallable(constructor.self.getStr("prepareStackTrace", nil)); ok {
			vm.preparesStack = true
			defer func() { vm.preparesStack = false }()
			return nilSafe(prepare(FunctionCall{This: constructor, Arguments: []Value{o, r.newCallSites(t)}}))
		}
	}
	var heading StringBuilder
	if whole := writeErrorString(&heading, o); whole != nil {
		return r.formatTrace(whole, t)
	}
	return r.formatTrace(heading.String(), t)
}

// formatTrace lists frames under a heading.
func (r *Runtime) formatTrace(heading String, t trace) String {
	var b StringBuilder
	for i := range t.frames {
		switch site := t.site(i); {
		case r.vm.v8Errors:
			b.WriteUTF8String("\n    at " + site.String())
		case r.vm.hidesInstructions:
			b.WriteUTF8String("\n\tat " + site.Describe())
		default:
			b.writeASCII("\n\tat ")
			site.WriteToValueBuilder(&b)
		}
	}
	if !r.vm.v8Errors {
		b.WriteRune('\n')
	}
	return r.concat(heading, b.String())
}

// depthOfCall returns the depth of the innermost call of function, or -1.
func (vm *vm) depthOfCall(function *Object) int {
	for depth, f := range slices.Backward(vm.callStack) {
		if f.running() == function {
			return depth
		}
	}
	return -1
}

// hasStackAccessor reports whether stack is an accessor of Error.prototype, and not a property of each error.
func (r *Runtime) hasStackAccessor() bool {
	return r.proposals.Has(proposal.ErrorStackAccessor)
}
