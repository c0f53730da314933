package goja

import (
	"fmt"
	"reflect"
)

// exportEntries makes a []T of a collection, with an element for each entry that it has at the start.
func exportEntries[T any](o *Object, m *orderedMap, ctx *objectExportCtx, convert func(mapEntry) T) any {
	if exported, ok := ctx.get(o); ok {
		return exported
	}
	list, it := make([]T, m.size), m.newIter()
	ctx.put(o, list)
	for i := range list {
		if entry := it.next(); entry != nil {
			list[i] = convert(*entry)
		}
	}
	return list
}

// exportToGoMap gives the keys of a Set zero values.
func exportToGoMap(o *Object, m *orderedMap, dst reflect.Value, ctx *objectExportCtx) error {
	r, typ := o.runtime, dst.Type()
	dst.Set(reflect.MakeMap(typ))
	ctx.putTyped(o, typ, dst.Interface())
	for entry := range m.entries {
		key, value := reflect.New(typ.Key()).Elem(), reflect.New(typ.Elem()).Elem()
		err := r.toReflectValue(entry.key, key, ctx)
		if err == nil && entry.value != nil {
			err = r.toReflectValue(entry.value, value, ctx)
		}
		if err != nil {
			return err
		}
		if !key.Comparable() {
			return fmt.Errorf("cannot use %s as a key of a %v", describeValue(entry.key), typ)
		}
		dst.SetMapIndex(key, value)
	}
	return nil
}

func (o *mapObject) exportType() reflect.Type { return reflect.TypeFor[[][2]any]() }

func (o *mapObject) export(ctx *objectExportCtx) any {
	return exportEntries(o.val, o.m, ctx, func(e mapEntry) [2]any { return [2]any{exportValue(e.key, ctx), exportValue(e.value, ctx)} })
}

func (o *mapObject) exportToMap(dst reflect.Value, _ reflect.Type, ctx *objectExportCtx) error {
	return exportToGoMap(o.val, o.m, dst, ctx)
}

func (o *setObject) exportType() reflect.Type { return reflectTypeArray }

func (o *setObject) export(ctx *objectExportCtx) any {
	return exportEntries(o.val, o.m, ctx, func(e mapEntry) any { return exportValue(e.key, ctx) })
}

func (o *setObject) exportToMap(dst reflect.Value, _ reflect.Type, ctx *objectExportCtx) error {
	return exportToGoMap(o.val, o.m, dst, ctx)
}

func (o *setObject) exportToArrayOrSlice(dst reflect.Value, typ reflect.Type, ctx *objectExportCtx) error {
	r, size := o.val.runtime, o.m.size
	if typ.Kind() == reflect.Slice {
		if thrown := r.reserveSlice(typ, size); thrown != nil {
			return thrown
		}
		dst.Set(reflect.MakeSlice(typ, size, size))
	} else if dst.Len() != size {
		return fmt.Errorf("cannot convert a Set into an array, lengths mismatch: have %d, need %d", size, dst.Len())
	}
	ctx.putTyped(o.val, typ, dst.Interface())
	it := o.m.newIter()
	for i := range size {
		if entry := it.next(); entry != nil {
			if err := r.toReflectValue(entry.key, dst.Index(i), ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *argumentsObject) export(ctx *objectExportCtx) any {
	if exported, ok := ctx.get(a.val); ok {
		return exported
	}
	list := make([]any, len(a.val.runtime.createListFromArrayLike(a.val)))
	ctx.put(a.val, list)
	for i := range list {
		list[i] = exportValue(nilSafe(a.getIdx(valueInt(i), nil)), ctx)
	}
	return list
}

func (a *argumentsObject) exportType() reflect.Type { return reflectTypeArray }

func (o *namespaceObject) export(ctx *objectExportCtx) any {
	if exported, ok := ctx.get(o.val); ok {
		return exported
	}
	o.prepare()
	exported := make(map[string]any, len(o.sorted))
	ctx.put(o.val, exported)
	for _, name := range o.sorted {
		exported[name.String()] = exportValue(o.getStr(name.string(), nil), ctx)
	}
	return exported
}
