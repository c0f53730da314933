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
// It returns the frame of a getter to run next, or nil if the result is already stored.
func (vm *vm) getField(f *frame, ins *bytecode.Instruction) *frame {
	code, v := f.code, *f.register(ins.B)
	var property Value
	o, ok := v.(*Object)
	if ok {
		property = code.findProperty(ins.C, o)
	} else if length := f.primitiveLength(ins, v); length >= 0 {
		property = vm.boxInteger(int64(length))
	} else if o = code.realm.primitivePrototype(v); o != nil {
		property = code.findOnPrimitive(ins.C, wordsOf(v).kind, o)
	} else {
		panic(code.realm.cannotRead(v, stringValueFromRaw(code.sites[ins.C]), ins.Flag != 0))
	}
	switch p := property.(type) {
	case nil:
		property = nilSafe(o.self.getStr(code.sites[ins.C], v))
	case *valueProperty:
		if p.getterFunc != nil {
			if getter, ok := p.getterFunc.self.(*scriptFunction); ok && getter.code.kind < bytecode.BaseClass && optimize.DirectCalls.Enabled() {
				vm.checkInterrupt()
				return vm.enterFunction(getter, v, nil)
			}
		}
		property = p.get(v)
	}
	*f.register(ins.A) = property
	return nil
}

// primitiveLength returns what a GetLength instruction finds on a string or on arguments that have no object, or -1.
func (f *frame) primitiveLength(ins *bytecode.Instruction, v Value) int {
	if ins.Op != bytecode.GetLength && f.code.sites[ins.C] != "length" {
		return -1
	}
	switch v := v.(type) {
	case lazyArguments:
		return len(f.arguments)
	case String:
		return v.Length()
	}
	return -1
}

func (f *frame) setField(ins *bytecode.Instruction) {
	code, target, v := f.code, *f.register(ins.A), *f.register(ins.B)
	if o, ok := target.(*Object); ok {
		code.set(ins.C, o, v, ins.Flag != 0)
	} else {
		code.realm.setOnPrimitive(target, stringValueFromRaw(code.sites[ins.C]), v, ins.Flag != 0)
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
		case *Symbol:
			if kindOf(o) == plainKind {
				plain := assumeStorage(o)
				return nilSafe(plain.getWithOwnProp(plain.getOwnPropSym(key), key, base))
			}
		case asciiString:
			if kindOf(o) == plainKind {
				return nilSafe(assumeStorage(o).getStr(key.string(), base))
			}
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
