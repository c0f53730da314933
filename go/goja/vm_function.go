package goja

import (
	"math/bits"
	"reflect"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/unistring"
)

//goja:drop baseJsFuncObject.* funcObject.* generatorFuncObject.* asyncFuncObject.* classFuncObject.* methodFuncObject.* -- scriptFunction is all of these
//goja:drop generatorMethodFuncObject.* asyncMethodFuncObject.* arrowFuncObject.* asyncArrowFuncObject.*
//goja:drop Runtime.newFunc Runtime.newAsyncFunc Runtime.newGeneratorFunc Runtime.newClassFunc Runtime.initBaseJsFunction Runtime.newMethod
//goja:drop Runtime.newGeneratorMethod Runtime.newAsyncMethod Runtime.initArrowFunc Runtime.newArrowFunc Runtime.newAsyncArrowFunc

// baseFuncObject is what all kinds of function share.
//
//goja:replace
type baseFuncObject struct {
	baseObject
}

// nativeFuncObject is a function written in Go.
//
//goja:replace
type nativeFuncObject struct {
	baseFuncObject
	f         func(FunctionCall) Value
	construct func(args []Value, newTarget *Object) *Object
	shortcut  shortcut
}

func (*nativeFuncObject) isOrdinaryFor(propertyKey) bool { return true }

// scriptFunction is a function written in JavaScript. A script, too, runs as one that is no object.
type scriptFunction struct {
	baseFuncObject
	code *linkedCode
	// firstCapture begins as many as the code has.
	firstCapture **cell
	class        *classElements
}

func (*scriptFunction) isOrdinaryFor(key propertyKey) bool { return !isLegacyName(key.name) }

func (f *scriptFunction) captures() []*cell {
	return unsafe.Slice(f.firstCapture, f.code.program.captureCount)
}

var (
	functionLayout    = frozenLayout(namedKeys("length", "name"), readOnly|nonEnumerable, readOnly|nonEnumerable)
	constructorLayout = frozenLayout(namedKeys("length", "name", "prototype"), readOnly|nonEnumerable, readOnly|nonEnumerable, nonEnumerable|permanent)
	// scriptFunctionSlots fits both layouts.
	scriptFunctionSlots []unboxed
)

const prototypeSlot = 2

func init() {
	lazy := func(make func(f *scriptFunction, code *bytecode.Function) Value) unboxed {
		return lazyProperty(func(owner *Object) Value {
			f := owner.self.(*scriptFunction)
			return make(f, f.code.program.function)
		}).unboxed()
	}
	scriptFunctionSlots = []unboxed{
		lazy(func(_ *scriptFunction, code *bytecode.Function) Value {
			return intToValue(int64(code.Length))
		}),
		lazy(func(_ *scriptFunction, code *bytecode.Function) Value {
			return stringValueFromRaw(code.Name)
		}),
		lazy(func(f *scriptFunction, code *bytecode.Function) Value {
			r := f.code.realm
			prototype := r.NewObject()
			if code.Generator {
				prototype.self.setProto(r.generatorPrototype(code.Async), true)
			} else {
				prototype.self._putProp("constructor", f.val, true, false, true)
			}
			return prototype
		}),
	}
}

//goja:replace
func (f *baseFuncObject) init(name unistring.String, length Value) {
	f.useSlots(functionLayout, []unboxed{unbox(length), unbox(stringValueFromRaw(name))})
}

//goja:replace
func (r *Runtime) newNativeFunc(call func(FunctionCall) Value, name unistring.String, length int) *Object {
	made := &struct {
		handle Object
		nativeFuncObject
		inline [2]unboxed
	}{inline: [2]unboxed{unboxedInteger(int64(length)), unbox(stringValueFromRaw(name))}}
	r.adopt(&made.handle, &made.nativeFuncObject, &made.baseObject, classFunction, r.getFunctionPrototype())
	made.useSlots(functionLayout, made.inline[:])
	made.f = call
	return made.val
}

// newClosure makes a function for the frame's child code number i.
func (f *frame) newClosure(i int32) *scriptFunction {
	code := f.code.child(i)
	function := code.newFunction()
	f.capture(unsafe.Slice(function.firstCapture, len(code.captures)), code.captures)
	return function
}

func (f *frame) capture(cells []*cell, captures []bytecode.Capture) {
	for i, capture := range captures {
		if capture.Inherited {
			cells[i] = *(**cell)(unsafe.Add(unsafe.Pointer(f.function.firstCapture), int(capture.Index)*pointerSize))
		} else {
			cells[i] = (*cell)(f.register(capture.Index).ref)
		}
	}
}

// closure is a function in one allocation with its handle and, if they are few, its captures.
type closure[Captures any] struct {
	handle Object
	scriptFunction
	inline Captures
}

func allocateClosure[Captures any]() *scriptFunction {
	made := &closure[Captures]{}
	made.val, made.firstCapture = &made.handle, (**cell)(unsafe.Pointer(&made.inline))
	return &made.scriptFunction
}

// inlineCaptures returns how many captures fit in the allocation of a closure that needs count.
func inlineCaptures(count int) int32 { return 1<<bits.Len(uint(max(count, 1))) - 1 }

// mostInlineCaptures is the most that any does.
const mostInlineCaptures = 7

// newBareFunction returns a function with no code or shape, and room for count captures.
func (r *Runtime) newBareFunction(count int) (function *scriptFunction) {
	switch inlineCaptures(count) {
	case 1:
		function = allocateClosure[[1]*cell]()
	case 3:
		function = allocateClosure[[3]*cell]()
	case mostInlineCaptures:
		function = allocateClosure[[mostInlineCaptures]*cell]()
	default:
		function = allocateClosure[[1]*cell]()
		function.firstCapture = &make([]*cell, count)[0]
	}
	function.val.self, function.val.runtime = function, r
	function.baseObject.class, function.extensible, function.firstSlot = classFunction, true, &scriptFunctionSlots[0]
	return function
}

// functionStart returns the shape with which the code's functions start.
func (c *linkedCode) functionStart() *shape {
	if c.functionShape == nil {
		function, l := c.program.function, functionLayout
		if function.Kind == bytecode.Ordinary || function.Generator {
			l = constructorLayout
		}
		c.functionShape = c.realm.bareShape(c.realm.functionPrototype(function.Async, function.Generator)).with(l)
	}
	return c.functionShape
}

// newFunction returns a function whose captures the caller must fill in.
func (c *linkedCode) newFunction() *scriptFunction {
	function := c.realm.newBareFunction(len(c.captures))
	function.code = c
	function.shape = c.functionStart()
	return function
}

// instancePrototype returns the prototype property of a constructor or generator, or nil if that is no object.
// The property cannot be deleted or become an accessor.
func (f *scriptFunction) instancePrototype() *Object {
	slot := int32(prototypeSlot)
	if f.shape.dictionary && (f.shape.base == nil || f.shape.first <= prototypeSlot) {
		slot = f.shape.findName("prototype")
	}
	return f.held(slot).object()
}

// setName implements https://tc39.es/ecma262/#sec-setfunctionname for a new function.
func (f *scriptFunction) setName(key Value, kind uint8) {
	if element, ok := key.(*classElement); ok {
		key = element.key
	}
	f._putProp("name", functionName(key, kind), false, false, true)
}

func functionName(key Value, kind uint8) String {
	if symbol, ok := key.(*Symbol); ok && symbol.private {
		key = symbol.desc
	}
	return funcName([...]string{bytecode.Method: "", bytecode.Getter: "get ", bytecode.Setter: "set "}[kind], key)
}

// Call is the function's [[Call]].
func (f *scriptFunction) Call(call FunctionCall) Value {
	r := f.code.realm
	if f.code.kind >= bytecode.BaseClass {
		panic(f.calledWithoutNew())
	}
	r.vm.descend()
	return orThrow(r.vm.run(r.vm.enterFromGo(f, unboxGiven(call.This), call.Arguments), nil)).box()
}

func (f *scriptFunction) construct(arguments []Value, newTarget *Object) *Object {
	if newTarget == nil {
		newTarget = f.val
	}
	vm := f.code.realm.vm
	vm.descend()
	entered := vm.enterFromGo(f, f.newThis(newTarget), arguments)
	entered.newTarget = newTarget
	return orThrow(vm.run(entered, nil)).object()
}

func (f *scriptFunction) assertCallable() (func(FunctionCall) Value, bool) { return f.Call, true }

func (f *scriptFunction) assertConstructor() func([]Value, *Object) *Object {
	if f.code.kind < bytecode.Ordinary {
		return nil
	}
	return f.construct
}

func (f *scriptFunction) source() String {
	return stringValueFromRaw(wtf8.Decode(f.code.program.function.Source))
}

func (f *scriptFunction) export(*objectExportCtx) any {
	if f.code.kind < bytecode.BaseClass {
		return f.Call
	}
	return func(call ConstructorCall) *Object { return f.construct(call.Arguments, call.NewTarget) }
}

func (f *scriptFunction) exportType() reflect.Type {
	if f.code.kind < bytecode.BaseClass {
		return reflectTypeFunc
	}
	return reflectTypeCtor
}

// sloppyThis implements https://tc39.es/ecma262/#sec-ordinarycallbindthis for a primitive.
func (r *Runtime) sloppyThis(this Value) Value {
	if isNullish(this) {
		return r.globalObject
	}
	return this.ToObject(r)
}
