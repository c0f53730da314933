package goja

import "github.com/dop251/goja/unistring"

// Attribute describes an enumerable accessor, as an attribute of a web interface is.
func Attribute(name string, get, set NativeFunc) Member {
	return Member{name: unistring.NewFromString(name), property: func(r *Runtime) Value {
		return &valueProperty{
			accessor: true, configurable: true, enumerable: true,
			getterFunc: r.NewFunction("get "+name, 0, get), setterFunc: r.NewFunction("set "+name, 1, set),
		}
	}}
}

func (*slotObject[T]) hasSlot() {}

// HasHiddenState reports whether a value that KindOf calls "Object" is more than its properties, as a
// Temporal date or an array's iterator is.
func HasHiddenState(v Value) bool {
	o, ok := v.(*Object)
	if !ok {
		return false
	}
	switch o.self.(type) {
	case interface{ hasSlot() }, *arrayIterObject, *stringIterObject, *regexpStringIterator, *iteratorHelperObject,
		*wrapForValidIteratorObject, *finalizationRegistryObject, *disposableStackObject:
		return true
	}
	return false
}

// TracksLength reports whether a typed array or DataView follows the length of its buffer.
func TracksLength(view *Object) bool {
	switch self := view.self.(type) {
	case *typedArrayObject:
		return self.tracksLength
	case *dataViewObject:
		return self.tracksLength
	}
	return false
}
