package goja

import (
	"math"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/word"
)

func following(ins *bytecode.Instruction) *bytecode.Instruction {
	return (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(ins), instructionSize))
}

func instructionAt(first *bytecode.Instruction, pc int32) *bytecode.Instruction {
	return (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(first), int(pc)*instructionSize))
}

func distance(first, ins *bytecode.Instruction) int32 {
	return int32((uintptr(unsafe.Pointer(ins)) - uintptr(unsafe.Pointer(first))) / uintptr(instructionSize))
}

// runFast runs instructions from f.pc on, through calls and returns, until one needs more than its common
// case. It returns the top frame, with pc at that instruction, of which nothing is done yet.
//
// This is the one place that trades form for speed. It calls no function, so that Go keeps its variables in
// machine registers. Go inlines almost nothing into a function of this size, so shared endings are labels.
func (vm *vm) runFast(f *frame) *frame {
	var (
		ins, regs   = instructionAt(f.code.first, f.pc), f.registers
		left, right uint64
		result      unboxed
		source      *unboxed
		c           *inlineCache
		self        *interfaceWords
		integer     int64
		float       float64
		truth       bool
	)
	for ; ; ins = following(ins) {
	dispatch:
		switch ins.Op {
		case bytecode.Move:
			*register(regs, ins.A) = *register(regs, ins.B)
		case bytecode.LoadConst:
			*register(regs, ins.A) = f.code.constants[ins.B]
		case bytecode.LoadUndefined:
			*register(regs, ins.A) = unboxed{word: word.Undefined}
		case bytecode.LoadUninitialized:
			*register(regs, ins.A) = unboxed{}
		case bytecode.LoadCallee:
			*register(regs, ins.A) = unboxed{word.Object, unsafe.Pointer(f.function.val)}
		case bytecode.LoadNewTarget:
			if result = (unboxed{word.Object, unsafe.Pointer(f.newTarget)}); f.newTarget == nil {
				result.word = word.Undefined
			}
			*register(regs, ins.A) = result
		case bytecode.BindThis:
			if result = *register(regs, ins.B); result.word != word.Object {
				goto leave
			}
			*register(regs, ins.A) = result

		case bytecode.LoadCell:
			source = register(register(regs, ins.B).ref, ins.C)
			goto loadChecked
		case bytecode.LoadCapture:
			source = register(*(*unsafe.Pointer)(unsafe.Add(unsafe.Pointer(f.function.firstCapture), int(ins.B)*pointerSize)), ins.C)
			goto loadChecked
		case bytecode.StoreCell:
			source = register(register(regs, ins.A).ref, ins.C)
			goto storeChecked
		case bytecode.StoreCapture:
			source = register(*(*unsafe.Pointer)(unsafe.Add(unsafe.Pointer(f.function.firstCapture), int(ins.A)*pointerSize)), ins.C)
			goto storeChecked
		case bytecode.CheckInitialized, bytecode.CheckUninitialized:
			if register(regs, ins.A).word == word.Empty == (ins.Op == bytecode.CheckInitialized) {
				goto leave
			}
		case bytecode.CheckCoercible:
			if register(regs, ins.A).word <= word.Null {
				goto leave
			}
		case bytecode.GetGlobal:
			if c = &f.code.caches[ins.C]; c.target == nil {
				goto leave
			}
			goto loadInherited
		case bytecode.HasGlobal:
			if c = &f.code.caches[ins.C]; c.target == nil || (*validity)(c.guard).stale {
				goto leave
			}
			*register(regs, ins.A) = unboxed{word: word.True}
		case bytecode.SetGlobal:
			c = &f.code.caches[ins.C]
			if !c.writable || (*validity)(c.guard).stale || (*unboxed)(c.target).word <= word.Property ||
				ins.A != bytecode.None && register(regs, ins.A).word != word.True {
				goto leave
			}
			*(*unboxed)(c.target) = *register(regs, ins.B)

		case bytecode.GetLength:
			switch source = register(regs, ins.B); source.word {
			case word.Object:
				if self = (*interfaceWords)(source.ref); self.kind == arrayKind {
					integer = int64((*arrayObject)(self.data).length)
					goto storeInteger
				}
			case word.ASCII:
				f.code.feedback[distance(f.code.first, ins)] |= native.SawOther
				integer = int64(len(*(*string)(source.ref)))
				goto storeInteger
			case word.LazyArguments:
				f.code.feedback[distance(f.code.first, ins)] |= native.SawOther
				if f.arguments == inCaller && instructionAt(f.caller.code.first, f.caller.pc).Flag&bytecode.Spread == 0 {
					integer = int64(instructionAt(f.caller.code.first, f.caller.pc).C)
					goto storeInteger
				}
			}
			goto getField
		case bytecode.GetMethod:
			source = register(regs, ins.B)
			*register(regs, ins.A+1) = *source
			goto getField
		case bytecode.GetField:
			source = register(regs, ins.B)
			goto getField
		case bytecode.SetField, bytecode.DefineField:
			if source = register(regs, ins.A); source.word != word.Object {
				goto leave
			}
			c, self = &f.code.caches[ins.C], (*interfaceWords)(source.ref)
			holder := (*baseObject)(self.data)
			if self.kind != c.kind || holder.shape != c.shape && unsafe.Pointer(holder.shape.layout) != c.guard {
				id := c.id
				c = &vm.shared.entries[scatter(uint32(uintptr(unsafe.Pointer(holder.shape)))^id)&vm.shared.mask]
				if c.id != id || self.kind != c.kind || holder.shape != c.shape {
					goto leave
				}
			}
			if c.target == nil {
				if source = register(unsafe.Pointer(holder.firstSlot), c.slot); source.word <= word.Property {
					goto leave
				}
				*source = *register(regs, ins.B)
				continue
			}
			if (*validity)(c.guard).stale || c.slot >= holder.capacity || !holder.extensible || holder.watched {
				goto leave
			}
			*register(unsafe.Pointer(holder.firstSlot), c.slot), holder.shape = *register(regs, ins.B), (*shape)(c.target)
		case bytecode.GetPrivate:
			if source = register(regs, ins.B); source.word != word.Object || ins.D == 0 {
				goto leave
			}
			c, self = &f.code.caches[ins.D-1], (*interfaceWords)(source.ref)
			if c.target != register(regs, ins.C).ref || unsafe.Pointer((*baseObject)(self.data).shape.layout) != c.guard {
				goto leave
			}
			goto loadOwn
		case bytecode.SetPrivate:
			if source = register(regs, ins.A); source.word != word.Object || ins.D == 0 {
				goto leave
			}
			c = &f.code.caches[ins.D-1]
			holder := (*baseObject)((*interfaceWords)(source.ref).data)
			if c.target != register(regs, ins.B).ref || unsafe.Pointer(holder.shape.layout) != c.guard {
				goto leave
			}
			if source = register(unsafe.Pointer(holder.firstSlot), c.slot); source.word <= word.Property {
				goto leave
			}
			*source = *register(regs, ins.C)

		case bytecode.GetElement:
			source, right = register(regs, ins.B), register(regs, ins.C).word
			if source.word != word.Object {
				if source.word == word.ASCII && right >= word.Int && uint64(uint32(right)) < uint64(len(*(*string)(source.ref))) {
					f.code.feedback[distance(f.code.first, ins)] |= native.SawOther
					*register(regs, ins.A) = unboxedCharacters[(*(*string)(source.ref))[uint32(right)]&0x7f]
					continue
				}
				goto leave
			}
			if self = (*interfaceWords)(source.ref); right < word.Int {
				key, holder := register(regs, ins.C).ref, (*baseObject)(self.data)
				entry := &vm.computed.entries[scatter(uint32(uintptr(unsafe.Pointer(holder.shape)))+uint32(uintptr(key))+f.code.access)&vm.computed.mask]
				if c = &entry.inlineCache; entry.key != key || c.id != f.code.access || self.kind != c.kind || holder.shape != c.shape {
					goto leave
				}
				goto loadCached
			}
			if self.kind == arrayKind {
				values := (*arrayObject)(self.data).values
				if uint64(uint32(right)) >= uint64(len(values)) || values[uint32(right)].word <= word.Property {
					goto leave
				}
				*register(regs, ins.A) = values[uint32(right)]
				continue
			}
			if self.kind != typedArrayKind {
				goto leave
			}
			a := (*typedArrayObject)(self.data)
			if uint64(uint32(right)) >= a.indexLimit || a.tracksLength || a.end > len(a.buffer.data) {
				goto leave
			}
			f.code.feedback[distance(f.code.first, ins)] |= native.SawElements << (a.kind & 15)
			switch at := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a.buffer.data)), a.byteOffset+int(uint32(right))<<(a.log2Size&3)); a.kind {
			case elementInt8:
				integer = int64(*(*int8)(at))
			case elementUint8, elementUint8Clamped:
				integer = int64(*(*uint8)(at))
			case elementInt16:
				integer = int64(*(*int16)(at))
			case elementUint16:
				integer = int64(*(*uint16)(at))
			case elementInt32:
				integer = int64(*(*int32)(at))
			case elementUint32:
				integer = int64(*(*uint32)(at))
			case elementFloat32:
				if float = float64(*(*float32)(at)); math.IsNaN(float) {
					goto leave
				}
				goto storeFloat
			case elementFloat64:
				if float = *(*float64)(at); math.IsNaN(float) {
					goto leave
				}
				goto storeFloat
			default:
				goto leave
			}
			goto storeInteger
		case bytecode.PostIncrement:
			source = register(regs, ins.B)
			if left = source.word; left < word.Int {
				goto leave
			}
			*register(regs, ins.A) = unboxed{word: left}
			ins = following(ins)
			if integer = int64(int32(left)) + int64(ins.C); integer != int64(int32(integer)) || register(regs, ins.A) != source {
				goto storeInteger
			}
			if source.word = word.Int | uint64(integer); following(ins).Op != bytecode.SetElement {
				continue
			}
			ins = following(ins) // as in list[length++] = v
			fallthrough
		case bytecode.SetElement:
			if source, right = register(regs, ins.A), register(regs, ins.B).word; source.word != word.Object || right < word.Int {
				goto leave
			}
			if self = (*interfaceWords)(source.ref); self.kind == arrayKind {
				switch a, i := (*arrayObject)(self.data), uint32(right); {
				case uint64(i) < uint64(len(a.values)) && a.values[i].word > word.Property:
					a.values[i] = *register(regs, ins.C)
				case i == a.length && int(i) == len(a.values) && len(a.values) < cap(a.values) && a.extensible && a.flags&readOnlyLength == 0 &&
					a.shape.prototype == vm.indexless.prototype && !vm.indexless.validity.stale:
					*register(unsafe.Pointer(unsafe.SliceData(a.values)), int32(i)) = *register(regs, ins.C)
					a.values, a.length = a.values[:len(a.values)+1], i+1
					a.objCount++
				default:
					goto leave
				}
				continue
			}
			if left = register(regs, ins.C).word; self.kind != typedArrayKind || left < word.Number {
				goto leave
			}
			a := (*typedArrayObject)(self.data)
			if uint64(uint32(right)) >= a.indexLimit || a.tracksLength || a.end > len(a.buffer.data) || a.buffer.immutable {
				goto leave
			}
			f.code.feedback[distance(f.code.first, ins)] |= native.SawElements << (a.kind & 15)
			switch at := unsafe.Add(unsafe.Pointer(unsafe.SliceData(a.buffer.data)), a.byteOffset+int(uint32(right))<<(a.log2Size&3)); {
			case a.kind == elementFloat64 && left < word.Int:
				*(*uint64)(at) = left - word.Number
			case left < word.Int:
				goto leave
			case a.kind == elementInt8 || a.kind == elementUint8:
				*(*uint8)(at) = uint8(left)
			case a.kind == elementInt32 || a.kind == elementUint32:
				*(*uint32)(at) = uint32(left)
			case a.kind == elementInt16 || a.kind == elementUint16:
				*(*uint16)(at) = uint16(left)
			default:
				goto leave
			}

		case bytecode.Add:
			if left, right = register(regs, ins.B).word, register(regs, ins.C).word; left&right < word.Int {
				goto arithmetic
			}
			integer = int64(int32(left)) + int64(int32(right))
			goto storeInteger
		case bytecode.Subtract:
			if left, right = register(regs, ins.B).word, register(regs, ins.C).word; left&right < word.Int {
				goto arithmetic
			}
			integer = int64(int32(left)) - int64(int32(right))
			goto storeInteger
		case bytecode.Multiply:
			left, right = register(regs, ins.B).word, register(regs, ins.C).word
			goto multiply
		case bytecode.Divide:
			left, right = register(regs, ins.B).word, register(regs, ins.C).word
			goto arithmetic
		case bytecode.Remainder:
			left, right = register(regs, ins.B).word, register(regs, ins.C).word
			goto remainder
		case bytecode.And:
			if left, right = register(regs, ins.B).word, register(regs, ins.C).word; left&right < word.Int {
				goto bitwise
			}
			*register(regs, ins.A) = unboxed{word: left & right}
		case bytecode.Or:
			if left, right = register(regs, ins.B).word, register(regs, ins.C).word; left&right < word.Int {
				goto bitwise
			}
			*register(regs, ins.A) = unboxed{word: left | right}
		case bytecode.Xor:
			if left, right = register(regs, ins.B).word, register(regs, ins.C).word; left&right < word.Int {
				goto bitwise
			}
			*register(regs, ins.A) = unboxed{word: left ^ right | word.Int}
		case bytecode.ShiftLeft, bytecode.ShiftRight, bytecode.ShiftRightUnsigned:
			left, right = register(regs, ins.B).word, register(regs, ins.C).word
			goto bitwise

		case bytecode.AddInt, bytecode.Increment:
			if left = register(regs, ins.B).word; left < word.Int {
				goto arithmeticWithLiteral
			}
			integer = int64(int32(left)) + int64(ins.C)
			goto storeInteger
		case bytecode.Count:
			source = register(regs, ins.A)
			if left = source.word; left < word.Int || int32(left) == math.MaxInt32 {
				goto arithmeticWithLiteral
			}
			left = word.Int | uint64(uint32(left)+1)
			source.word, ins = left, following(ins)
			if right = word.Int | uint64(ins.B); ins.Op < bytecode.JumpLessInt {
				if right = register(regs, ins.B).word; right < word.Int {
					goto compareFloats
				}
			}
			if int32(left) < int32(right) || left == right && (ins.Op == bytecode.JumpLessEqual || ins.Op == bytecode.JumpLessEqualInt) {
				goto jumpBack
			}
		case bytecode.SubtractInt:
			if left = register(regs, ins.B).word; left < word.Int {
				goto arithmeticWithLiteral
			}
			integer = int64(int32(left)) - int64(ins.C)
			goto storeInteger
		case bytecode.MultiplyInt:
			left, right = register(regs, ins.B).word, word.Int|uint64(ins.C)
			goto multiply
		case bytecode.RemainderInt:
			left, right = register(regs, ins.B).word, word.Int|uint64(ins.C)
			goto remainder
		case bytecode.AndInt:
			if left, right = register(regs, ins.B).word, word.Int|uint64(ins.C); left < word.Int {
				goto bitwise
			}
			*register(regs, ins.A) = unboxed{word: left & right}
		case bytecode.OrInt:
			if left, right = register(regs, ins.B).word, word.Int|uint64(ins.C); left < word.Int {
				goto bitwise
			}
			*register(regs, ins.A) = unboxed{word: left | right}
		case bytecode.ShiftLeftInt, bytecode.ShiftRightInt, bytecode.ShiftRightUnsignedInt:
			left, right = register(regs, ins.B).word, word.Int|uint64(ins.C)
			goto bitwise

		case bytecode.ToNumeric, bytecode.ToNumber:
			if left = register(regs, ins.B).word; left < word.Number {
				goto leave
			}
			*register(regs, ins.A) = unboxed{word: left}
		case bytecode.BitwiseNot:
			if left = register(regs, ins.B).word; left < word.Int {
				goto leave
			}
			*register(regs, ins.A) = unboxed{word: left ^ math.MaxUint32}
		case bytecode.Negate:
			left, right = register(regs, ins.B).word, math.MaxUint64 // which is -1
			goto multiply
		case bytecode.Not:
			source = register(regs, ins.B)
			goto truthy
		case bytecode.ToKey:
			if result = *register(regs, ins.B); result.word == word.Object || ins.C != bytecode.None && register(regs, ins.C).word <= word.Null {
				goto leave
			}
			*register(regs, ins.A) = result

		case bytecode.InstanceOf:
			// As Runtime.instanceOf begins, for a function that inherits straight from Function.prototype.
			if source = register(regs, ins.C); source.word != word.Object || (*interfaceWords)(source.ref).kind != functionKindWord {
				goto leave
			}
			function := (*scriptFunction)((*interfaceWords)(source.ref).data)
			if s := function.shape; function.code.kind < bytecode.Ordinary || s.hasSymbols || s.dictionary && s.first <= prototypeSlot ||
				s.prototype != function.code.functionShape.prototype {
				goto leave
			}
			if result = *register(unsafe.Pointer(function.firstSlot), prototypeSlot); result.word != word.Object {
				goto leave
			}
			left, source = word.False, register(regs, ins.B)
			for link, steps := source.ref, 0; source.word == word.Object && link != nil; steps++ {
				if (*interfaceWords)(link).kind != plainKind || steps == 16 {
					goto leave
				}
				if link = unsafe.Pointer((*baseObject)((*interfaceWords)(link).data).shape.prototype); link == result.ref {
					left = word.True
					break
				}
			}
			result = unboxed{word: left}
			goto storeAndTest

		case bytecode.Jump:
			goto jump
		case bytecode.JumpTruthy:
			if source = register(regs, ins.A); source.word > word.True {
				goto truthy
			}
			truth = source.word == word.True
			goto branch
		case bytecode.JumpNullish:
			truth = register(regs, ins.A).word <= word.Null
			goto branch
		case bytecode.JumpEqualNull:
			if source = register(regs, ins.A); source.word == word.Object && (*interfaceWords)(source.ref).kind == htmlDDAKind {
				goto leave
			}
			truth = source.word <= word.Null
			goto branch
		case bytecode.JumpUndefined:
			truth = register(regs, ins.A).word == word.Undefined
			goto branch
		case bytecode.JumpTypeOf:
			switch source = register(regs, ins.A); {
			case source.word >= word.Tags:
				truth = ins.B == bytecode.TypeNumber
			case source.word != word.Object:
				truth = ins.B == bytecode.Type(native.TypeOfTag[source.word])
			case ins.B > bytecode.TypeFunction:
				truth = false
			case (*interfaceWords)(source.ref).kind == plainKind || (*interfaceWords)(source.ref).kind == arrayKind:
				truth = ins.B == bytecode.TypeObject
			case (*interfaceWords)(source.ref).kind == functionKindWord:
				truth = ins.B == bytecode.TypeFunction
			default:
				goto leave
			}
			goto branch
		case bytecode.JumpLess:
			if left, right = register(regs, ins.A).word, register(regs, ins.B).word; left&right < word.Int {
				goto compareFloats
			}
			truth = int32(left) < int32(right)
			goto branch
		case bytecode.JumpLessEqual:
			if left, right = register(regs, ins.A).word, register(regs, ins.B).word; left&right < word.Int {
				goto compareFloats
			}
			truth = int32(left) <= int32(right)
			goto branch
		case bytecode.JumpGreater:
			if left, right = register(regs, ins.A).word, register(regs, ins.B).word; left&right < word.Int {
				goto compareFloats
			}
			truth = int32(left) > int32(right)
			goto branch
		case bytecode.JumpGreaterEqual:
			if left, right = register(regs, ins.A).word, register(regs, ins.B).word; left&right < word.Int {
				goto compareFloats
			}
			truth = int32(left) >= int32(right)
			goto branch
		case bytecode.JumpLessInt:
			if left = register(regs, ins.A).word; left < word.Int {
				goto compareWithLiteral
			}
			truth = int32(left) < ins.B
			goto branch
		case bytecode.JumpLessEqualInt:
			if left = register(regs, ins.A).word; left < word.Int {
				goto compareWithLiteral
			}
			truth = int32(left) <= ins.B
			goto branch
		case bytecode.JumpGreaterInt:
			if left = register(regs, ins.A).word; left < word.Int {
				goto compareWithLiteral
			}
			truth = int32(left) > ins.B
			goto branch
		case bytecode.JumpGreaterEqualInt:
			if left = register(regs, ins.A).word; left < word.Int {
				goto compareWithLiteral
			}
			truth = int32(left) >= ins.B
			goto branch
		case bytecode.JumpStrictEqualInt:
			if left = register(regs, ins.A).word; left-word.Number < word.Int-word.Number {
				goto compareWithLiteral
			}
			truth = left == word.Int|uint64(ins.B)
			goto branch
		case bytecode.JumpEqual:
			if source, result = register(regs, ins.A), *register(regs, ins.B); source.word != result.word {
				if left, right = source.word, result.word; left&right < word.Int {
					goto compareFloats
				}
			}
			goto strictlyEqual
		case bytecode.JumpStrictEqual:
			if left, right = register(regs, ins.A).word, register(regs, ins.B).word; left&right < word.Int {
				source, result = register(regs, ins.A), *register(regs, ins.B)
				goto strictlyEqual
			}
			if left == right == (ins.Flag != 0) {
				goto jump
			}
		case bytecode.JumpStrictEqualConst:
			source, result = register(regs, ins.A), f.code.constants[ins.B]
			goto strictlyEqual
		case bytecode.Switch:
			if left = register(regs, ins.A).word; left < word.Int {
				goto leave
			}
			table := f.code.program.function.Switches[ins.B]
			if index := uint64(int64(int32(left)) - table.Lowest); index < uint64(len(table.Integers)) {
				ins = instructionAt(ins, table.Integers[index])
			}
			ins = following(ins)
			goto jump
		case bytecode.IteratorStep:
			it := (*iteration)(unsafe.Pointer(register(regs, ins.B)))
			if it.object.word != word.Object || it.next.word < word.Int || (*interfaceWords)(it.object.ref).kind != arrayKind {
				goto leave
			}
			a, i := (*arrayObject)((*interfaceWords)(it.object.ref).data), uint32(it.next.word)
			if i >= a.length {
				it.object, *register(regs, ins.A) = unboxed{}, unboxed{word: word.Undefined}
				goto jump
			}
			if uint64(i) >= uint64(len(a.values)) || a.values[i].word <= word.Property {
				goto leave
			}
			it.next.word++
			*register(regs, ins.A) = a.values[i]

		case bytecode.MoveTwoAndCall:
			*register(regs, ins.A) = *register(regs, ins.B)
			ins = following(ins)
			fallthrough
		case bytecode.MoveAndCall:
			*register(regs, ins.A) = *register(regs, ins.B)
			ins = following(ins)
			fallthrough
		case bytecode.Call:
			if source = register(regs, ins.B); source.word != word.Object || (*interfaceWords)(source.ref).kind != functionKindWord {
				goto leave
			}
			function, callee := (*scriptFunction)((*interfaceWords)(source.ref).data), f.callee
			code := function.code
			if code.heat--; code.heat&vm.nativeMask < 0 || callee == nil || f.top+code.extent > len(vm.stack) ||
				ins.Flag&(bytecode.Spread|bytecode.Forwards) != 0 || f.depth >= tailCallDepth && ins.Flag&bytecode.Tail != 0 {
				goto leave
			}
			if vm.ticks--; vm.ticks <= 0 {
				goto leave
			}
			f.pc = distance(f.code.first, ins)
			regs = unsafe.Add(unsafe.Pointer(unsafe.SliceData(vm.stack)), f.top*valueSize)
			callee.top, callee.linkage = f.top+int(code.registers), linkage{}
			if f = callee; f.function != function {
				f.function = function
			}
			if f.code != code {
				f.code = code
			}
			if f.registers != regs {
				f.registers = regs
			}
			if f.newTarget != nil || f.coroutine != nil {
				f.newTarget, f.coroutine = nil, nil
			}
			i := int32(0)
			if ins.Flag&bytecode.WithThis == 0 {
				*(*unboxed)(regs), i = unboxed{word: word.Undefined}, 1
			}
			for passed := min(ins.C, code.parameters); i <= passed; i++ {
				*register(regs, i) = *register(unsafe.Pointer(source), 1+i)
			}
			for ; i < code.filled; i++ {
				*register(regs, i) = unboxed{word: word.Undefined}
			}
			ins = code.first
		case bytecode.Return:
			result = *register(regs, ins.A)
			goto finish
		case bytecode.ReturnConst:
			result = f.code.constants[ins.B]
			goto finish
		case bytecode.ReturnUndefined:
			result = unboxed{word: word.Undefined}
			goto finish
		case 0, math.MaxUint8: // With these, the table of jumps covers any byte and needs no check.
			goto leave
		default:
			goto leave
		}
		continue

	finish:
		if f.ending != stored || f.newTarget != nil || f.returnTo&uintptr(vm.nativeMask) != 0 {
			goto leave
		}
		f = f.caller
		ins, regs = instructionAt(f.code.first, f.pc), f.registers
	storeAndTest:
		// A boolean is nearly always tested next, which is easier to predict from here.
		if *register(regs, ins.A) = result; result.word > word.True || following(ins).Op != bytecode.JumpTruthy || following(ins).A != ins.A {
			continue
		}
		ins, truth = following(ins), result.word == word.True
		goto branch

	loadChecked:
		if source.word == word.Empty && ins.Flag != bytecode.Unchecked {
			goto leave
		}
		if *register(regs, ins.A) = *source; following(ins).Op == bytecode.GetField {
			ins = following(ins)
			source = register(regs, ins.B)
			goto getField
		}
		continue

	storeChecked:
		if ins.Flag != bytecode.Unchecked && source.word == word.Empty {
			goto leave
		}
		*source = *register(regs, ins.B)
		continue

	getField:
		if c = &f.code.caches[ins.C]; source.word != word.Object {
			if source.word != uint64(c.kind) {
				goto leave
			}
			goto loadInherited
		}
		if self = (*interfaceWords)(source.ref); self.kind != c.kind ||
			(*baseObject)(self.data).shape != c.shape && unsafe.Pointer((*baseObject)(self.data).shape.layout) != c.guard {
			id := c.id
			c = &vm.shared.entries[scatter(uint32(uintptr(unsafe.Pointer((*baseObject)(self.data).shape)))^id)&vm.shared.mask]
			if c.id != id || self.kind != c.kind || (*baseObject)(self.data).shape != c.shape {
				goto leave
			}
		}
	loadCached:
		if c.target != nil {
			goto loadInherited
		}
	loadOwn:
		if source = register(unsafe.Pointer((*baseObject)(self.data).firstSlot), c.slot); source.word > word.Property {
			if *register(regs, ins.A) = *source; following(ins).Op != bytecode.GetField {
				continue
			}
			ins = following(ins)
			source = register(regs, ins.B)
			goto getField
		}
		goto leave

	loadInherited:
		if source = (*unboxed)(c.target); (*validity)(c.guard).stale || source.word <= word.Property {
			goto leave
		}
		*register(regs, ins.A) = *source
		continue

	remainder:
		if left&right < word.Int || int32(left) < 0 || int32(right) <= 0 {
			goto leave
		}
		*register(regs, ins.A) = unboxed{word: word.Int | uint64(uint32(left)%uint32(right))}
		continue

	bitwise:
		if left&right < word.Int {
			if left < word.Number || right < word.Number {
				goto leave
			}
			f.code.feedback[distance(f.code.first, ins)] |= native.SawFloat
			if left < word.Int {
				if float = math.Float64frombits(left - word.Number); !(math.Abs(float) < 1<<63) {
					goto leave
				}
				left = uint64(int64(float))
			}
			if right < word.Int {
				if float = math.Float64frombits(right - word.Number); !(math.Abs(float) < 1<<63) {
					goto leave
				}
				right = uint64(int64(float))
			}
		}
		switch ins.Op {
		case bytecode.And, bytecode.AndInt:
			left &= right
		case bytecode.Or, bytecode.OrInt:
			left |= right
		case bytecode.Xor:
			left ^= right
		case bytecode.ShiftLeft, bytecode.ShiftLeftInt:
			left <<= right & 31
		case bytecode.ShiftRight, bytecode.ShiftRightInt:
			left = uint64(int32(left) >> (right & 31))
		default:
			integer = int64(uint32(left) >> (right & 31))
			goto storeInteger
		}
		*register(regs, ins.A) = unboxed{word: word.Int | left}
		continue

	multiply:
		// A product of 0 may be -0.
		if integer = int64(int32(left)) * int64(int32(right)); left&right >= word.Int && (integer != 0 || int32(left|right) >= 0) {
			goto storeInteger
		}
		goto arithmetic
	arithmeticWithLiteral:
		right = word.Int | uint64(ins.C)
	arithmetic:
		{
			if left < word.Number || right < word.Number {
				goto leave
			}
			x, y := math.Float64frombits(left-word.Number), math.Float64frombits(right-word.Number)
			if left >= word.Int {
				x = float64(int32(left))
			}
			if right >= word.Int {
				y = float64(int32(right))
			}
			switch ins.Op {
			case bytecode.Add, bytecode.AddInt, bytecode.Increment, bytecode.Count:
				float = x + y
			case bytecode.Subtract, bytecode.SubtractInt:
				float = x - y
			case bytecode.Divide:
				// A whole quotient may well become an index.
				if float = x / y; math.Float64bits(float64(int32(float))) == math.Float64bits(float) {
					*register(regs, ins.A) = unboxed{word: word.Int | uint64(int32(float))}
					continue
				}
			default:
				float = x * y
			}
			goto storeFloat
		}

	storeInteger:
		if integer == int64(int32(integer)) {
			*register(regs, ins.A) = unboxed{word: word.Int | uint64(integer)}
			continue
		}
		float = float64(integer)
	storeFloat:
		f.code.feedback[distance(f.code.first, ins)] |= native.SawFloat
		*register(regs, ins.A) = unboxed{word: math.Float64bits(float) + word.Number}
		continue

	truthy:
		switch left = source.word; {
		case left <= word.True:
			truth = left == word.True
		case left == word.Object:
			truth = (*interfaceWords)(source.ref).kind != htmlDDAKind
		case left >= word.Int:
			truth = left != word.Int
		case left == word.ASCII:
			truth = *(*string)(source.ref) != ""
		default:
			goto leave
		}
		if ins.Op == bytecode.JumpTruthy {
			goto branch
		}
		if left = word.True; truth {
			left = word.False
		}
		*register(regs, ins.A) = unboxed{word: left}
		continue

	strictlyEqual:
		switch left, right = source.word, result.word; {
		case left != right:
			if truth = false; left <= word.Symbol || right <= word.Symbol || left&right >= word.Int || left < word.Number != (right < word.Number) {
				goto branch
			}
		case left <= word.True || left >= word.Int:
			truth = true
			goto branch
		case left == word.Object:
			// Two wrappers may stand for one Go value.
			kind := (*interfaceWords)(source.ref).kind
			if truth = source.ref == result.ref; truth || kind == plainKind || kind == arrayKind || kind == functionKindWord {
				goto branch
			}
		case left == word.ASCII:
			x, y := *(*string)(source.ref), *(*string)(result.ref)
			if truth = len(x) == len(y); !truth || unsafe.StringData(x) == unsafe.StringData(y) {
				goto branch
			}
			if len(x) > longestComparedInline {
				goto leave
			}
			for i := 0; truth && i < len(x); i++ {
				truth = x[i] == y[i]
			}
			goto branch
		case left == word.Symbol:
			truth = source.ref == result.ref
			goto branch
		}
		goto compareFloats
	compareWithLiteral:
		right = word.Int | uint64(ins.B)
	compareFloats:
		{
			if left < word.Number || right < word.Number {
				goto leave
			}
			f.code.feedback[distance(f.code.first, ins)] |= native.SawFloat
			x, y := math.Float64frombits(left-word.Number), math.Float64frombits(right-word.Number)
			if left >= word.Int {
				x = float64(int32(left))
			}
			if right >= word.Int {
				y = float64(int32(right))
			}
			switch ins.Op {
			case bytecode.JumpLess, bytecode.JumpLessInt:
				truth = x < y
			case bytecode.JumpLessEqual, bytecode.JumpLessEqualInt:
				truth = x <= y
			case bytecode.JumpGreater, bytecode.JumpGreaterInt:
				truth = x > y
			case bytecode.JumpGreaterEqual, bytecode.JumpGreaterEqualInt:
				truth = x >= y
			default:
				truth = x == y
			}
		}
	branch:
		if truth != (ins.Flag != 0) {
			continue
		}
	jump:
		if target := instructionAt(f.code.first, ins.C); uintptr(unsafe.Pointer(target)) > uintptr(unsafe.Pointer(ins)) {
			ins = target
			goto dispatch
		}
	jumpBack:
		{
			code, ticks := f.code, vm.ticks-1
			heat := code.heat - 1
			if vm.ticks, code.heat = ticks, heat; ticks > 0 && heat&vm.nativeMask >= 0 || ins.Op == bytecode.IteratorStep {
				ins = instructionAt(code.first, ins.C)
				goto dispatch
			}
		}
	leave:
		f.pc = distance(f.code.first, ins)
		return f
	}
}

// longestComparedInline is the length of string up to which a loop over bytes beats a call.
const longestComparedInline = 24
