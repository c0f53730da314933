package goja

import (
	"reflect"
	"unsafe"

	"github.com/dop251/goja/internal/native"
)

// locate lets describe ask for the offsets of a type's fields.
func locate[T any](describe func(at func(field any) int32, x *T)) {
	x := new(T)
	describe(func(field any) int32 { return int32(reflect.ValueOf(field).Pointer() - reflect.ValueOf(x).Pointer()) }, x)
}

// nativeLayout lists every field that native code reads or writes. A change to the type or meaning of one must be made there too.
func nativeLayout() *native.Layout {
	l := &native.Layout{
		Characters: (*native.Value)(unsafe.Pointer(&unboxedCharacters[0])), TypeNames: (*native.Value)(unsafe.Pointer(&typeNames[0])),
		ReadOnlyLength: int32(readOnlyLength), SpareCapacity: spareCapacity,
		PrototypeSlot: prototypeSlot, TailCallDepth: tailCallDepth,
		InCaller: int32(inCaller), InCallerAfterThis: int32(inCallerAfterThis), InList: int32(inList), NoArguments: int32(noArguments),
		HasAttributes: int32(hasAttributes), StringFlat: stringFlat,
	}
	l.Kind.Plain, l.Kind.Array, l.Kind.TypedArray, l.Kind.HTMLDDA = plainKind, arrayKind, typedArrayKind, htmlDDAKind
	l.Kind.Function, l.Kind.NativeFunction = functionKindWord, nativeFunctionKind
	l.Kind.BoundFunction, l.Kind.BoxedObject = kindOf(&Object{self: (*boundFuncObject)(nil)}), objectKind
	l.Cache.Size, l.Cache.ComputedSize = int32(unsafe.Sizeof(inlineCache{})), int32(unsafe.Sizeof(computedEntry{}))
	locate(func(at func(any) int32, x *vm) {
		l.VM.Ticks, l.VM.Stack = at(&x.ticks), at(&x.stack)
		l.VM.IndexlessPrototype, l.VM.IndexlessValidity = at(&x.indexless.prototype), at(&x.indexless.validity)
		l.VM.SharedEntries, l.VM.SharedMask, l.VM.ComputedEntries = at(&x.shared.entries), at(&x.shared.mask), at(&x.computed.entries)
		l.VM.ComputedMask, l.VM.EmptyPool = at(&x.computed.mask), at(&x.emptyPool)
	})
	locate(func(at func(any) int32, x *frame) {
		l.Frame.Code, l.Frame.Function, l.Frame.Registers = at(&x.code), at(&x.function), at(&x.registers)
		l.Frame.Top, l.Frame.PC, l.Frame.Depth = at(&x.top), at(&x.pc), at(&x.depth)
		l.Frame.ReturnTo, l.Frame.Ending, l.Frame.Arguments = at(&x.returnTo), at(&x.ending), at(&x.arguments)
		l.Frame.NewTarget, l.Frame.Coroutine, l.Frame.Caller = at(&x.newTarget), at(&x.coroutine), at(&x.caller)
		l.Frame.Callee, l.Frame.List = at(&x.callee), at(&x.list)
	})
	locate(func(at func(any) int32, x *linkedCode) {
		l.Code.First, l.Code.Registers, l.Code.Kind = at(&x.first), at(&x.registers), at(&x.kind)
		l.Code.CallEntry, l.Code.ConstructEntry, l.Code.Instances = at(&x.callEntry), at(&x.constructEntry), at(&x.instances)
		l.Code.FunctionShape = at(&x.functionShape)
	})
	locate(func(at func(any) int32, x *Object) {
		l.Handle.Runtime, l.Handle.Heirs = at(&x.runtime), at(&x.heirs)
	})
	locate(func(at func(any) int32, x *baseObject) {
		l.Object.Shape, l.Object.Slots = at(&x.shape), at(&x.firstSlot)
		l.Object.Handle, l.Object.Capacity, l.Object.Extensible = at(&x.val), at(&x.capacity), at(&x.extensible)
		l.Object.Watched, l.Object.Flags = at(&x.watched), at(&x.flags)
	})
	locate(func(at func(any) int32, x *shape) {
		l.Shape.Layout, l.Shape.Prototype = at(&x.layout), at(&x.prototype)
	})
	locate(func(at func(any) int32, x *validity) {
		l.Validity.Stale = at(&x.stale)
	})
	locate(func(at func(any) int32, x *layout) {
		l.Keys.First, l.Keys.Dictionary, l.Keys.HasSymbols = at(&x.first), at(&x.dictionary), at(&x.hasSymbols)
	})
	locate(func(at func(any) int32, x *arrayObject) {
		l.Array.Values, l.Array.Length, l.Array.Count = at(&x.values), at(&x.length), at(&x.objCount)
	})
	locate(func(at func(any) int32, x *typedArrayObject) {
		l.Typed.Buffer, l.Typed.ByteOffset, l.Typed.End = at(&x.buffer), at(&x.byteOffset), at(&x.end)
		l.Typed.TracksLength, l.Typed.IndexLimit, l.Typed.Kind = at(&x.tracksLength), at(&x.indexLimit), at(&x.kind)
	})
	locate(func(at func(any) int32, x *arrayBufferObject) {
		l.ArrayBuffer.Data, l.ArrayBuffer.Immutable = at(&x.data), at(&x.immutable)
	})
	locate(func(at func(any) int32, x *scriptFunction) {
		l.Function.Code, l.Function.Captures, l.Function.Class = at(&x.code), at(&x.firstCapture), at(&x.class)
	})
	locate(func(at func(any) int32, x *nativeFuncObject) {
		l.Function.Shortcut = at(&x.shortcut)
	})
	locate(func(at func(any) int32, x *valueProperty) {
		l.Property.Getter = at(&x.getterFunc)
	})
	locate(func(at func(any) int32, x *classElements) {
		l.Class.Home, l.Class.HasElements = at(&x.home), at(&x.hasElements)
	})
	locate(func(at func(any) int32, x *computedEntry) {
		l.Cache.Kind, l.Cache.Shape, l.Cache.Guard = at(&x.kind), at(&x.shape), at(&x.guard)
		l.Cache.Target, l.Cache.Slot = at(&x.target), at(&x.slot)
		l.Cache.ID, l.Cache.Writable, l.Cache.Key = at(&x.id), at(&x.writable), at(&x.key)
	})
	locate(func(at func(any) int32, x *boundFuncObject) {
		l.Bound.Target, l.Bound.This, l.Bound.Leading = at(&x.wrapped), at(&x.this), at(&x.leading)
	})
	locate(func(at func(any) int32, x *concatString) {
		l.Concatenated.Data, l.Concatenated.Length = at(&x.data), at(&x.length)
		l.Concatenated.State, l.Concatenated.Wide = at(&x.state), at(&x.wide)
	})
	locate(func(at func(any) int32, x *importedString) {
		l.Imported.Units, l.Imported.Ready = at(&x.u), at(&x.ready)
	})
	return l
}
