package goja

import (
	"fmt"
	"reflect"
)

// How Go sees an array.

func (a *arrayObject) exportType() reflect.Type { return reflectTypeArray }

// eachElement visits the elements below length, inherited ones too, until visit fails.
func (a *arrayObject) eachElement(length int, visit func(i int, v Value) error) error {
	indexless := lacksIndexKeys(a.shape.prototype)
	for i := range length {
		v := ownElement(a.val, int64(i)).box()
		if v == nil {
			a.val.runtime.vm.checkInterruptIfRunning()
			if indexless && a.element(uint32(i)) == nil {
				continue
			}
			v = a.getIdx(valueInt(i), nil)
		}
		if v != nil {
			if err := visit(i, v); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *arrayObject) export(ctx *objectExportCtx) any {
	if exported, ok := ctx.get(a.val); ok {
		return exported
	}
	a.val.runtime.mustReserveSlice(reflectTypeArray, int(a.length))
	list := make([]any, a.length)
	ctx.put(a.val, list)
	_ = a.eachElement(len(list), func(i int, v Value) error {
		list[i] = exportValue(v, ctx)
		return nil
	})
	return list
}

func (a *arrayObject) exportToArrayOrSlice(dst reflect.Value, typ reflect.Type, ctx *objectExportCtx) error {
	r := a.val.runtime
	iterator, err := r.getOptionalIterator(a.val, nil)
	if err != nil {
		return err
	}
	// As in goja, the holes of a sparse array are left as they are, and those of a dense one are undefined.
	direct := a.is(sparse) && lacksIndexKeys(a.shape.prototype) || !a.is(sparse) && !a.is(hasAttributes) && int64(a.objCount) == int64(a.length)
	if !direct || iterator != nil && iterator.nextRes == nil {
		return exportToArrayOrSliceWithIterator(iterator, a.val, dst, typ, ctx)
	}
	length := toIntStrict(int64(a.length))
	if typ.Kind() != reflect.Array {
		if thrown := r.reserveSlice(typ, length); thrown != nil {
			return thrown
		}
		dst.Set(reflect.MakeSlice(typ, length, length))
	} else if dst.Len() != length {
		return fmt.Errorf("cannot convert an Array into an array, lengths mismatch (have %d, need %d)", length, dst.Len())
	}
	ctx.putTyped(a.val, typ, dst.Interface())
	return a.eachElement(length, func(i int, v Value) error {
		if err := r.toReflectValue(v, dst.Index(i), ctx); err != nil {
			return fmt.Errorf("could not convert array element %v to %v at %d: %w", v, typ, i, err)
		}
		return nil
	})
}

var (
	goListLayout = frozenLayout(namedKeys("length"), nonEnumerable|permanent)
	goListSlots  = []unboxed{lazyProperty(func(*Object) Value { return _undefined }).unboxed()}
)

// reserveLength gives the wrapper of a Go slice or array the key of its length, whose value it keeps itself.
// No other object may have the layout, or native code would take the slot for the property.
func (o *baseObject) reserveLength() { o.useLazySlots(goListLayout, goListSlots) }
