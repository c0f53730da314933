package goja

import (
	"encoding/binary"
	"math/bits"
	"reflect"

	"github.com/dop251/goja/unistring"
)

type dataViewObject struct {
	baseObject
	bufferView
}

func (*dataViewObject) isOrdinaryFor(propertyKey) bool { return true }

func (v *dataViewObject) exportToArrayOrSlice(dst reflect.Value, typ reflect.Type, ctx *objectExportCtx) error {
	data, _ := v.window()
	return exportBytes(&v.baseObject, data, dst, typ, ctx)
}

func (r *Runtime) getDataView() *Object {
	return r.intrinsic("DataView", func(r *Runtime, o *Object) {
		constructorMembers(o, "DataView", 1, r.getDataViewPrototype, r.constructDataView)
	})
}

// constructDataView implements https://tc39.es/ecma262/#sec-dataview-buffer-byteoffset-bytelength.
func (r *Runtime) constructDataView(args []Value, newTarget *Object) *Object {
	buffer, ok := slotsOf[*arrayBufferObject](argumentAt(args, 0))
	if !ok {
		panic(r.NewTypeError("First argument to DataView constructor must be an ArrayBuffer"))
	}
	requireWithin := func(end, available int64) {
		if end > available {
			panic(r.NewRangeError("DataView reaches byte %d of a buffer of %d", end, available))
		}
	}
	offset := r.toIndex64(argumentAt(args, 1), "DataView offset")
	buffer.requireAttached()
	available := int64(len(buffer.bytes()))
	requireWithin(offset, available)
	end, tracksLength := available, false
	if length := argumentAt(args, 2); length != _undefined {
		end = offset + r.toIndex64(length, "DataView length")
		requireWithin(end, available)
	} else if buffer.resizable() {
		end, tracksLength = offset, true
	}
	proto := r.prototypeFromConstructor(newTarget, (*Runtime).getDataViewPrototype)
	buffer.requireAttached()
	requireWithin(end, int64(len(buffer.bytes())))
	v := &dataViewObject{bufferView: bufferView{buffer, int(offset), int(end), tracksLength}}
	return r.initOrdinary(v, &v.baseObject, proto)
}

func (r *Runtime) getDataViewPrototype() *Object {
	return r.intrinsic("DataView.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.value("constructor", r.getDataView())
		getter := func(name unistring.String, get func(*dataViewObject) Value) {
			m.getter(name, func(call FunctionCall) Value { return get(r.requireDataView(call.This)) })
		}
		getter("buffer", func(v *dataViewObject) Value { return v.buffer.val })
		getter("byteLength", func(v *dataViewObject) Value { return intToValue(int64(len(v.requireWindow()))) })
		getter("byteOffset", func(v *dataViewObject) Value {
			v.requireWindow()
			return intToValue(int64(v.byteOffset))
		})
		for kind := range elementTypeCount {
			if name := unistring.String(elementTypes[kind].name); kind != elementUint8Clamped {
				m.method("get"+name, 1, func(call FunctionCall) Value { return r.getViewValue(kind, call) })
				m.method("set"+name, 2, func(call FunctionCall) Value { return r.setViewValue(kind, call) })
			}
		}
		m.toStringTag("DataView")
	})
}

func (r *Runtime) requireDataView(this Value) *dataViewObject {
	v, ok := slotsOf[*dataViewObject](this)
	if !ok {
		panic(r.NewTypeError("Value is not a DataView"))
	}
	return v
}

// field returns the bytes of an element that starts at index.
func (v *dataViewObject) field(r *Runtime, index int64, kind elementType) []byte {
	data, end := v.requireWindow(), index+int64(kind.size())
	if end > int64(len(data)) {
		panic(r.NewRangeError("Offset %d is outside the bounds of the DataView", index))
	}
	return data[index:end]
}

// swapped reverses the bytes of an element.
func (t elementType) swapped(element uint64) uint64 {
	return bits.ReverseBytes64(element) >> (64 - 8*t.size())
}

// getViewValue implements https://tc39.es/ecma262/#sec-getviewvalue.
func (r *Runtime) getViewValue(kind elementType, call FunctionCall) Value {
	v := r.requireDataView(call.This)
	var raw [8]byte
	copy(raw[:], v.field(r, r.toIndex64(call.Argument(0), "DataView offset"), kind))
	element := binary.LittleEndian.Uint64(raw[:])
	if !call.Argument(1).ToBoolean() {
		element = kind.swapped(element)
	}
	return kind.decode(element)
}

// setViewValue implements https://tc39.es/ecma262/#sec-setviewvalue.
func (r *Runtime) setViewValue(kind elementType, call FunctionCall) Value {
	v := r.requireDataView(call.This)
	v.buffer.requireMutable()
	index := r.toIndex64(call.Argument(0), "DataView offset")
	element := kind.coerce(call.Argument(1))
	if !call.Argument(2).ToBoolean() {
		element = kind.swapped(element)
	}
	var raw [8]byte
	binary.LittleEndian.PutUint64(raw[:], element)
	copy(v.field(r, index, kind), raw[:])
	return _undefined
}
