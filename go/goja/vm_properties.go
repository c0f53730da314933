package goja

import (
	"math"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/optimize"
)

// primitivePrototype returns where a primitive finds its methods, or nil for undefined and null.
func (r *Runtime) primitivePrototype(v Value) *Object {
	switch v.(type) {
	case asciiString, unicodeString:
		return r.getStringPrototype()
	case valueInt, valueFloat:
		return r.getNumberPrototype()
	case valueUndefined, valueNull:
		return nil
	case valueBool:
		return r.getBooleanPrototype()
	case *Symbol:
		return r.getSymbolPrototype()
	case *valueBigInt:
		return r.getBigIntPrototype()
	}
	return r.getStringPrototype()
}

// getField executes a GetField or GetLength instruction that the interpreter's own test has missed.
func (f *frame) getField(ins *bytecode.Instruction) Value {
	code, v := f.code, *f.register(ins.B)
	r, name := code.realm, code.program.function.Sites[ins.C]
	o, ok := v.(*Object)
	if !ok {
		if o = r.primitivePrototype(v); o == nil {
			panic(r.cannotRead(v, stringValueFromRaw(name), ins.Flag != 0))
		}
		if name == "length" {
			if s, ok := v.(String); ok {
				return intToValue(int64(s.Length()))
			}
		}
	}
	return r.vm.cachedGet(&code.caches[ins.C], o, name, v)
}

func (f *frame) setField(ins *bytecode.Instruction) {
	code, target, v := f.code, *f.register(ins.A), *f.register(ins.B)
	r, name := code.realm, code.program.function.Sites[ins.C]
	if o, ok := target.(*Object); ok {
		r.vm.cachedSet(&code.caches[ins.C], o, name, v, ins.Flag != 0)
	} else {
		r.setOnPrimitive(target, stringValueFromRaw(name), v, ins.Flag != 0)
	}
}

// checkBase throws if a property of base is read when that is undefined or null.
func (r *Runtime) checkBase(base, key Value) {
	if isNullish(base) {
		panic(r.cannotRead(base, key, false))
	}
}

func (r *Runtime) getElement(base, key Value) Value {
	if o, ok := base.(*Object); ok {
		switch key := key.(type) {
		case valueInt:
			switch a := o.self.(type) {
			case *typedArrayObject:
				return nilSafe(a.load(int64(key)))
			case *arrayObject:
				if key >= 0 && key < math.MaxInt32 && a.getOwnPropIdx(key) == nil && lacksIndexKeys(a.prototype) {
					return _undefined
				}
			}
			return nilSafe(o.self.getIdx(key, nil))
		case asciiString:
			return nilSafe(o.self.getStr(key.string(), base))
		}
		return nilSafe(o.get(toPropertyKey(key), nil))
	}
	if s, ok := base.(asciiString); ok {
		if i, ok := key.(valueInt); ok && uint64(i) < uint64(len(s)) {
			return asciiCharacters[s[i]&0x7f]
		}
	}
	r.checkBase(base, key)
	if s, ok := base.(String); ok {
		if i, ok := key.(valueInt); ok && i >= 0 && int64(i) < int64(s.Length()) {
			return s.Substring(int(i), int(i)+1)
		}
	}
	if symbol, ok := key.(*Symbol); ok { // which no wrapper has as its own
		return nilSafe(r.primitivePrototype(base).self.getSym(symbol, base))
	}
	return nilSafe(base.ToObject(r).get(toPropertyKey(key), base))
}

func (r *Runtime) setElement(base, key, v Value, strict bool) {
	o, ok := base.(*Object)
	if !ok {
		r.setOnPrimitive(base, key, v, strict)
		return
	}
	i, ok := key.(valueInt)
	if !ok {
		o.setOwn(toPropertyKey(key), v, strict)
		return
	}
	switch a := o.self.(type) {
	case *arrayObject:
		if a.addElement(int64(i), v) {
			return
		}
	case *typedArrayObject:
		if number, ok := asFloat(v); ok && a.storeNumber(int64(i), number) {
			return
		}
	}
	o.self.setOwnIdx(i, v, strict)
}

// addElement fills a hole or the place just past the end, if nothing can object.
func (a *arrayObject) addElement(i int64, v Value) bool {
	const smallArray = 1 << 12
	count := int64(len(a.values))
	if i < 0 || i > count || i < count && a.values[i] != nil || !a.extensible || !a.lengthProp.writable || !lacksIndexKeys(a.prototype) {
		return false
	}
	if vm := a.val.runtime.vm; (vm.indexless.epoch != vm.epoch || vm.indexless.prototype != a.prototype) && optimize.InlineCaches.Enabled() {
		searchPrototypes(&a.baseObject, "0") // so that a change to any of them moves the epoch on
		vm.indexless.prototype, vm.indexless.epoch = a.prototype, vm.epoch
	}
	if i == count {
		if len(a.values) == cap(a.values) && count >= smallArray {
			return false // growing it is the general case's business
		}
		if a.values == nil {
			a.values = make([]Value, 0, 4)
		}
		a.values = append(a.values, v)
		a.length = max(a.length, uint32(i)+1)
	} else {
		a.values[i] = v
	}
	a.objCount++
	return true
}

// newArrayOf returns an array with a copy of values.
func (r *Runtime) newArrayOf(values []Value) *Object {
	var a *arrayObject
	switch n := len(values); {
	case n > 0 && n <= 2:
		small := &inlineArray[[2]Value]{}
		a, small.values = small.init(r, r.getArrayPrototype()), small.elements[:n]
	case n > 0 && n <= 4:
		small := &inlineArray[[4]Value]{}
		a, small.values = small.init(r, r.getArrayPrototype()), small.elements[:n]
	default:
		a = r.newArrayObject()
		a.values = make([]Value, n)
	}
	for i, v := range values {
		a.values[i] = nilSafe(v)
	}
	a.length, a.objCount = uint32(len(values)), len(values)
	return a.val
}

// appendToLiteral adds v, or a hole if that is nil, to an array that no script has seen yet.
func (r *Runtime) appendToLiteral(array, v Value) {
	a := array.(*Object).self.(*arrayObject)
	a.values = r.appendValue(a.values, v)
	a.length++
	if v != nil {
		a.objCount++
	}
}

// toPropertyKey leaves a primitive as it is, which spares boxing it again. Property access takes any primitive as a key.
//
//goja:replace
func toPropertyKey(key Value) Value {
	if o, ok := key.(*Object); ok {
		return o.ToString()
	}
	return key
}
