package goja

import "reflect"

// slotObject is an ordinary object with an internal slot.
type slotObject[T any] struct {
	baseObject
	slot T
}

func (*slotObject[T]) isOrdinaryFor(propertyKey) bool { return true }

// An Exporter is a slot value that chooses what Value.Export and Runtime.ExportTo make of its object.
type Exporter interface {
	Export() any
}

func (o *slotObject[T]) export(ctx *objectExportCtx) any {
	if e, ok := any(&o.slot).(Exporter); ok {
		return e.Export()
	}
	return o.baseObject.export(ctx)
}

func (o *slotObject[T]) exportType() reflect.Type {
	if e, ok := any(&o.slot).(Exporter); ok {
		return reflect.TypeOf(e.Export())
	}
	return o.baseObject.exportType()
}

// NewSlotObject creates an ordinary object that holds a Go value where no
// script can see it. The type T is the object's brand.
func NewSlotObject[T any](r *Runtime, prototype *Object, slot T) *Object {
	o := &struct {
		handle Object // first, so that the host may set a finalizer on it
		slotObject[T]
	}{}
	o.slot = slot
	r.adopt(&o.handle, &o.slotObject, &o.baseObject, classObject, prototype)
	return &o.handle
}

// SlotOf returns the slot of an object that NewSlotObject[T] made, in any realm, and nil for every other value.
func SlotOf[T any](v Value) *T {
	if o, ok := v.(*Object); ok {
		if s, ok := o.self.(*slotObject[T]); ok {
			return &s.slot
		}
	}
	return nil
}

// RequireSlot is SlotOf for the receiver of the named method, and throws a TypeError instead of returning nil.
func RequireSlot[T any](r *Runtime, this Value, method string) *T {
	slot := SlotOf[T](this)
	if slot == nil {
		panic(r.NewTypeError("Method %s called on an incompatible receiver", method))
	}
	return slot
}

// SlotMethod is Method for a method whose receiver must have a slot of type T.
func SlotMethod[T any](name string, length int, f func(r *Runtime, this *T, call FunctionCall) Value) Member {
	return Method(name, length, func(r *Runtime, call FunctionCall) Value {
		return f(r, RequireSlot[T](r, call.This, name), call)
	})
}

// SlotGetter is Getter for an accessor whose receiver must have a slot of type T.
func SlotGetter[T any](name string, get func(r *Runtime, this *T) Value) Member {
	return Getter(name, func(r *Runtime, call FunctionCall) Value {
		return get(r, RequireSlot[T](r, call.This, name))
	})
}
