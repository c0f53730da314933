package goja

import (
	"math"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/optimize"
	"github.com/dop251/goja/internal/word"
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

// getField executes a GetField or GetLength instruction. It returns the result, or the frame of a getter to run next.
func (vm *vm) getField(f *frame, ins *bytecode.Instruction) (unboxed, *frame) {
	code, v := f.code, *f.register(ins.B)
	var property unboxed
	o := v.object()
	if o != nil && kindOf(o) == goValueKind {
		f.note(native.Missed)
		return unboxGiven(o.self.getStr(code.sites[ins.C], o)), nil
	} else if o != nil {
		property = code.findProperty(ins.C, o)
	} else if length := f.primitiveLength(ins, v); length >= 0 {
		f.note(native.SawOther)
		return unboxedInteger(int64(length)), nil
	} else if o = code.realm.primitivePrototype(v.box()); o != nil {
		property = code.findOnPrimitive(ins.C, v, o)
	} else {
		panic(code.realm.cannotRead(v.box(), stringValueFromRaw(code.sites[ins.C]), ins.Flag != 0))
	}
	if !property.isPlain() {
		f.note(native.Missed)
	}
	switch p := property.property(); {
	case property.isEmpty():
		if a, ok := o.self.(*arrayObject); ok && code.sites[ins.C] == "length" {
			return unboxedInteger(int64(a.length)), nil
		}
		return unboxGiven(o.self.getStr(code.sites[ins.C], v.box())), nil
	case p == nil:
		return property, nil
	case callableScript(p.getterFunc) != nil && optimize.DirectCalls.Enabled():
		vm.checkInterrupt()
		return unboxed{}, vm.enterFunction(callableScript(p.getterFunc), v, nil, inList)
	default:
		return unbox(p.get(v.box())), nil
	}
}

// primitiveLength returns what a GetLength instruction finds on a string or on arguments that have no object, or -1.
func (f *frame) primitiveLength(ins *bytecode.Instruction, v unboxed) int {
	switch {
	case ins.Op != bytecode.GetLength && f.code.sites[ins.C] != "length":
	case v.word == word.LazyArguments:
		return len(f.argumentList())
	case v.isString():
		return v.box().(String).Length()
	}
	return -1
}

// setField executes a SetField instruction, or returns the frame of a setter to run next.
func (f *frame) setField(ins *bytecode.Instruction) *frame {
	code, target, v := f.code, *f.register(ins.A), *f.register(ins.B)
	o := target.object()
	if o == nil {
		code.realm.setOnPrimitive(target.box(), stringValueFromRaw(code.sites[ins.C]), v.box(), ins.Flag != 0)
		return nil
	}
	if kindOf(o) == goValueKind {
		o.self.setOwnStr(code.sites[ins.C], v.box(), ins.Flag != 0)
		return nil
	}
	setter := code.set(ins.C, o, v, ins.Flag != 0)
	if setter == nil {
		return nil
	}
	entered := code.realm.vm.enterForEffect(setter, target, f.values(ins.B, 1))
	if entered == nil {
		callFunction(setter, o, v.box())
	}
	return entered
}

// asIndex returns a key as an integer if it is one that an array may have, and otherwise -1.
func (u unboxed) asIndex() int64 {
	if u.isNumber() {
		if f := u.float(); f >= 0 && f <= math.MaxInt32 && float64(int64(f)) == f {
			return int64(f)
		}
	}
	return -1
}

// noteKey tells the native tier what kind of element access the running instruction makes.
func (f *frame) noteKey(o *Object, key unboxed) {
	switch {
	case !key.isNumber():
		f.note(native.SawOther)
	case !key.isInt():
		f.note(native.SawFloat)
	}
	if o != nil && kindOf(o) == typedArrayKind {
		f.note(native.SawElements << o.self.(*typedArrayObject).kind)
	}
}

// getElement executes a GetElement instruction.
func (f *frame) getElement(base, key unboxed) unboxed {
	r, o, i := f.code.realm, base.object(), key.asIndex()
	if f.noteKey(o, key); o == nil || kindOf(o) != typedArrayKind && !ownElement(o, i).isPlain() {
		f.note(native.Missed)
	}
	switch {
	case base.word == word.LazyArguments:
		if arguments := f.argumentList(); i >= 0 && i < int64(len(arguments)) {
			return arguments[i]
		} else if i >= 0 && lacksIndexKeys(r.global.ObjectPrototype) {
			return undefinedValue
		}
		base = f.makeArguments(base)
	case o == nil:
	case i < 0:
		if property := f.code.findComputed(o, key); property.isPlain() {
			return property
		} else if p := property.property(); p != nil {
			return unbox(p.get(o))
		}
	default:
		switch a := o.self.(type) {
		case *arrayObject:
			if i < int64(len(a.values)) && a.values[i].isPlain() {
				return a.values[i]
			}
			if (i >= int64(len(a.values)) || a.values[i].isEmpty()) && r.vm.isIndexless(a.shape.prototype) {
				return undefinedValue
			}
		case *typedArrayObject:
			if !a.kind.isBigInt() {
				if number, exists := a.loadNumber(i); exists {
					return unboxedFloat(number)
				}
			}
		case *baseObject:
			if slot := a.shape.findIndex(uint32(i)); slot >= 0 && !a.is(standard) && a.slotAt(slot).isPlain() {
				return *a.slotAt(slot)
			}
		}
	}
	return unbox(r.getElement(base.box(), key.box()))
}

// setElement executes a SetElement instruction.
func (f *frame) setElement(ins *bytecode.Instruction) {
	base, key, v := *f.register(ins.A), *f.register(ins.B), *f.register(ins.C)
	o, i := base.object(), key.asIndex()
	if f.noteKey(o, key); o == nil {
		f.code.realm.setOnPrimitive(base.box(), key.box(), v.box(), ins.Flag != 0)
		return
	}
	switch a := o.self.(type) {
	case *arrayObject:
		if i >= 0 && i < int64(len(a.values)) && a.values[i].isPlain() {
			a.values[i] = v
			return
		}
		if a.addElement(i, v) {
			return
		}
		f.note(native.Missed)
	case *typedArrayObject:
		if v.isNumber() && a.storeNumber(i, v.float()) {
			return
		}
	case *baseObject:
		if f.note(native.Missed); i >= 0 && a.setPlainIndex(valueInt(i), v) || key.word == word.ASCII && f.code.setComputed(a, key, v) {
			return
		}
	}
	if i >= 0 {
		o.self.setOwnIdx(valueInt(i), v.box(), ins.Flag != 0)
	} else {
		o.setOwn(toPropertyKey(key.box()), v.box(), ins.Flag != 0)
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
				if key >= 0 && key < math.MaxInt32 && a.getOwnPropIdx(key) == nil && lacksIndexKeys(a.shape.prototype) {
					return _undefined
				}
			}
			return nilSafe(o.self.getIdx(key, nil))
		case *Symbol:
			if kindOf(o) == plainKind {
				return nilSafe(assumeStorage(o).getSym(key, base))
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

// appendToLiteral adds v, or a hole if that is empty, to an array that no script has seen yet.
func (r *Runtime) appendToLiteral(array *Object, v unboxed) {
	a := array.self.(*arrayObject)
	a.values = appendElement(r, a.values, v)
	a.length++
	if !v.isEmpty() {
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
