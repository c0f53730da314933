package goja

// goja's methods cannot be interrupted, and allocate whatever a length asks for.
//goja:drop Runtime.arrayproto_at Runtime.arrayproto_concat Runtime.arrayproto_concat_append Runtime.arrayproto_copyWithin Runtime.arrayproto_every
//goja:drop Runtime.arrayproto_fill Runtime.arrayproto_filter Runtime.arrayproto_find Runtime.arrayproto_findIndex Runtime.arrayproto_findLast
//goja:drop Runtime.arrayproto_findLastIndex Runtime.arrayproto_flat Runtime.arrayproto_flatMap Runtime.arrayproto_forEach Runtime.arrayproto_includes
//goja:drop Runtime.arrayproto_indexOf Runtime.arrayproto_join Runtime.arrayproto_lastIndexOf Runtime.arrayproto_map Runtime.arrayproto_pop
//goja:drop Runtime.arrayproto_pop_generic Runtime.arrayproto_push Runtime.arrayproto_reduce Runtime.arrayproto_reduceRight Runtime.arrayproto_reverse
//goja:drop Runtime.arrayproto_reverse_generic arrayproto_reverse_generic_step Runtime.arrayproto_shift Runtime.arrayproto_slice Runtime.arrayproto_some
//goja:drop Runtime.arrayproto_sort Runtime.arrayproto_splice Runtime.arrayproto_toLocaleString Runtime.arrayproto_toReversed Runtime.arrayproto_toSorted
//goja:drop Runtime.arrayproto_toSpliced Runtime.arrayproto_unshift Runtime.arrayproto_with Runtime.generic_push Runtime.flattenIntoArray
//goja:drop Runtime.writeItemLocaleString Runtime.checkStdArray Runtime.checkStdArrayObj Runtime.checkStdArrayObjWithProto arraySpeciesCreate arraySortCtx.*

import (
	"slices"

	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/unistring"
)

//goja:replace
func (r *Runtime) createArray(handle *Object) objectImpl {
	constructor := r.newNativeFuncConstructObj(handle, r.builtin_newArray, "Array", r.getArrayPrototype(), 1)
	handle.self = constructor
	m := members{handle}
	m.method("from", 1, r.array_from)
	m.method("fromAsync", 1, r.arrayFromAsync)
	withShortcut(m.method("isArray", 1, r.array_isArray), native.IsArray)
	m.method("of", 0, r.array_of)
	r.putSpeciesReturnThis(constructor)
	return constructor
}

//goja:replace
func createArrayProtoTemplate() *objectTemplate {
	t := newObjectTemplate()
	t.protoFactory = func(r *Runtime) *Object { return r.global.ObjectPrototype }
	t.putStr("length", func(*Runtime) Value { return valueProp(intToValue(0), true, false, false) })
	putGlobal(t, "constructor", (*Runtime).getArray)
	for _, m := range append(sharedArrayMethods(), []namedArrayMethod{
		{"copyWithin", 2, arrayLike.copyWithin},
		{"fill", 1, arrayLike.fill},
		walkFilter.method(),
		{"flat", 0, arrayLike.flat},
		{"flatMap", 1, arrayLike.flatMap},
		{"includes", 1, arrayLike.includes},
		{"indexOf", 1, arrayLike.indexOf},
		{"lastIndexOf", 1, arrayLike.lastIndexOf},
		walkMap.method(),
		{"pop", 0, arrayLike.pop},
		{"push", 1, arrayLike.push},
		{"reverse", 0, arrayLike.reverse},
		{"shift", 0, arrayLike.shift},
		{"slice", 2, arrayLike.slice},
		{"splice", 2, arrayLike.splice},
		{"toReversed", 0, arrayLike.toReversed},
		{"toSpliced", 2, arrayLike.toSpliced},
		{"unshift", 1, arrayLike.unshift},
		{"with", 2, arrayLike.with},
	}...) {
		shortcut := noShortcut
		if kind := slices.Index(walkNames[:], m.name); kind >= 0 {
			shortcut = shortcutWalk + native.Intrinsic(kind)
		}
		t.putStr(m.name.string(), func(r *Runtime) Value {
			property := r.methodProp(func(call FunctionCall) Value { return m.steps(r.toArrayLike(call.This), call) }, m.name.string(), m.length)
			return withShortcut(property, shortcut)
		})
	}
	method := func(name unistring.String, length int, f func(*Runtime, FunctionCall) Value) {
		t.putStr(name, func(r *Runtime) Value {
			return r.methodProp(func(call FunctionCall) Value { return f(r, call) }, name, length)
		})
	}
	method("concat", 1, (*Runtime).arrayConcat)
	method("entries", 0, (*Runtime).arrayproto_entries)
	method("join", 1, (*Runtime).arrayJoin)
	method("keys", 0, (*Runtime).arrayproto_keys)
	method("sort", 1, (*Runtime).arraySort)
	method("toLocaleString", 0, (*Runtime).arrayToLocaleString)
	method("toSorted", 1, (*Runtime).arrayToSorted)
	t.markShortcuts("Array.prototype")
	putGlobal(t, "toString", (*Runtime).getArrayToString)
	putGlobal(t, "values", (*Runtime).getArrayValues)
	t.putSym(SymIterator, func(r *Runtime) Value { return valueProp(r.getArrayValues(), true, false, true) })
	t.putSym(SymUnscopables, func(r *Runtime) Value {
		unscopables := r.CreateObject(nil)
		for _, name := range []string{
			"at", "copyWithin", "entries", "fill", "find", "findIndex", "findLast", "findLastIndex",
			"flat", "flatMap", "includes", "keys", "toReversed", "toSorted", "toSpliced", "values",
		} {
			CreateDataProperty(unscopables, name, valueTrue)
		}
		return valueProp(unscopables, false, false, true)
	})
	return t
}

func (l arrayLike) includes(call FunctionCall) Value {
	if l.length == 0 {
		return valueFalse
	}
	wanted, start := call.Argument(0), clampedIndex(call.Argument(1), l.length, 0)
	if denseArray(l.object, l.length) != nil && wanted != _undefined && !IsNaN(wanted) {
		return valueBool(l.search(wanted, start, l.length, ascending).ToInteger() >= 0)
	}
	for i := start; i < l.length; i++ {
		if sameValueZero(wanted, l.get(i)) {
			return valueTrue
		}
	}
	return valueFalse
}

func (l arrayLike) indexOf(call FunctionCall) Value {
	if l.length == 0 {
		return intToValue(-1)
	}
	return l.search(call.Argument(0), clampedIndex(call.Argument(1), l.length, 0), l.length, ascending)
}

func (l arrayLike) lastIndexOf(call FunctionCall) Value {
	return l.search(call.Argument(0), 0, lastIndexOfEnd(call, l.length), descending)
}

// search returns the first index in the given order, from start and below end, that holds wanted, or -1.
func (l arrayLike) search(wanted Value, start, end int64, order direction) Value {
	if a := denseArray(l.object, l.length); a != nil {
		return intToValue(a.search(l.runtime, wanted, start, end, order))
	}
	for step := range end - start {
		i := start + order.index(step, end-start)
		if v := l.present(i); v != nil && wanted.StrictEquals(v) {
			return intToValue(i)
		}
	}
	return intToValue(-1)
}

//goja:replace
func (r *Runtime) array_of(call FunctionCall) Value {
	count := int64(len(call.Arguments))
	result := r.newArrayBuilder(r.borrowingConstructor(call.This), count)
	for i := range call.Arguments {
		result.set(int64(i), call.Argument(i))
	}
	return result.finish(count)
}

// borrowingConstructor returns the receiver of a static method of Array, if it is some other constructor.
func (r *Runtime) borrowingConstructor(this Value) *Object {
	if constructor, ok := this.(*Object); ok && constructor != r.getArray() && constructor.self.assertConstructor() != nil {
		return constructor
	}
	return nil
}

// array_from implements https://tc39.es/ecma262/#sec-array.from.
//
//goja:replace
func (r *Runtime) array_from(call FunctionCall) Value {
	items, thisArg, constructor := call.Argument(0), call.Argument(2), r.borrowingConstructor(call.This)
	var result arrayBuilder
	var count int64
	mapper, args := r.optionalCallback(call.Argument(1)), make([]Value, 2)
	add := func(v Value) {
		if mapper != nil {
			args[0], args[1] = v, intToValue(count)
			v = nilSafe(mapper(FunctionCall{This: thisArg, Arguments: args}))
		}
		result.set(count, v)
		count++
	}
	if isNullish(items) {
		panic(r.notIterable(items))
	}
	if method := toMethod(r.getV(items, SymIterator)); method != nil {
		result = r.newArrayBuilder(constructor)
		r.getIterator(items, method).iterate(add)
	} else {
		source := r.toArrayLike(items)
		result = r.newArrayBuilder(constructor, source.length)
		for i := range source.length {
			add(source.get(i))
		}
	}
	return result.finish(count)
}

// optionalCallback returns nil for undefined, and throws for anything else that is not callable.
func (r *Runtime) optionalCallback(v Value) func(FunctionCall) Value {
	if v == _undefined {
		return nil
	}
	return r.toCallable(v)
}
