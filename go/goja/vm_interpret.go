package goja

import (
	"math"
	"sync/atomic"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
)

// interpret runs the top frame f, and the script functions that it calls, until an entry frame
// returns or suspends, or a throw statement runs. Whatever else throws does so by panicking.
//
// This is the one place that trades form for speed. Go inlines almost nothing into a function
// of this size, so the common cases are written out, and shared endings are labels.
func (vm *vm) interpret(f *frame) (Value, *Exception) {
	var (
		ins         *bytecode.Instruction
		regs        unsafe.Pointer
		left, right Value
		result      Value
		integer     int64
		float       float64
		truth       bool
	)
	vm.checkInterrupt()
resume:
	regs = f.registers
	ins = (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(f.code.first), int(f.ip-uintptr(unsafe.Pointer(f.code.first)))+instructionSize))
	for ; ; ins = (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(ins), instructionSize)) {
	dispatch:
		f.ip = uintptr(unsafe.Pointer(ins))
		switch ins.Op {
		case bytecode.Move:
			*register(regs, ins.A) = *register(regs, ins.B)
		case bytecode.LoadConst:
			*register(regs, ins.A) = f.code.constants[ins.B]
		case bytecode.LoadUndefined:
			*register(regs, ins.A) = valueUndefined{}
		case bytecode.LoadCallee:
			*register(regs, ins.A) = f.function.val
		case bytecode.BindThis:
			result = *register(regs, ins.B)
			if _, ok := result.(*Object); !ok {
				result = f.code.realm.sloppyThis(result)
			}
			*register(regs, ins.A) = result

		case bytecode.NewCells:
			*register(regs, ins.A) = newCells(ins.B, ins.C)
		case bytecode.LoadCell:
			result = *register(words(regs, ins.B).data, ins.C)
			goto storeChecked
		case bytecode.LoadCapture:
			result = *register(unsafe.Pointer(f.function.captures[ins.B]), ins.C)
			goto storeChecked
		case bytecode.StoreCell:
			variable := register(words(regs, ins.A).data, ins.C)
			if ins.Flag != bytecode.Unchecked && *variable == nil {
				panic(f.failure())
			}
			*variable = *register(regs, ins.B)
		case bytecode.StoreCapture:
			variable := register(unsafe.Pointer(f.function.captures[ins.A]), ins.C)
			if ins.Flag != bytecode.Unchecked && *variable == nil {
				panic(f.failure())
			}
			*variable = *register(regs, ins.B)
		case bytecode.GetGlobal:
			if c := &f.code.caches[ins.C]; c.epoch == vm.epochs.ofBucket[c.bucket%epochBuckets] {
				if result = *(*Value)(c.target); result != nil {
					*register(regs, ins.A) = result
					continue
				}
			}
			*register(regs, ins.A) = f.code.getGlobal(ins.C, ins.Flag != 0)
			goto poll
		case bytecode.SetGlobal:
			f.setGlobal(ins)
			goto poll
		case bytecode.HasGlobal:
			*register(regs, ins.A) = valueBool(f.code.hasGlobal(ins.C))
			goto poll

		case bytecode.GetMethod:
			*register(regs, ins.A+1) = *register(regs, ins.B)
			fallthrough
		case bytecode.GetField:
			c, base := &f.code.caches[ins.C], words(regs, ins.B)
			if base.kind == objectKind {
				self := (*interfaceWords)(base.data)
				if self.kind != c.kind {
					goto getField
				}
				holder := (*baseObject)(self.data)
				if holder.shape != c.shape {
					goto getField
				}
				if c.target == nil {
					own := words(unsafe.Pointer(unsafe.SliceData(holder.slots)), c.slot)
					if own.kind == propertyKind {
						own = (*interfaceWords)(own.data)
					}
					if own.kind == 0 {
						goto getField
					}
					*words(regs, ins.A) = *own
					continue
				}
				if holder.prototype != c.prototype {
					goto getField
				}
			} else if base.kind != c.kind {
				goto getField
			}
			if inherited := (*interfaceWords)(c.target); c.epoch == vm.epochs.ofBucket[c.bucket%epochBuckets] && inherited.kind != 0 {
				*words(regs, ins.A) = *inherited
				continue
			}
			goto getField
		case bytecode.GetLength:
			if base := words(regs, ins.B); base.kind == objectKind {
				if self := (*interfaceWords)(base.data); self.kind == arrayKind {
					integer = int64((*arrayObject)(self.data).length)
					goto storeInteger
				}
			} else if base.kind == asciiKind {
				integer = int64(len(*(*asciiString)(base.data)))
				goto storeInteger
			}
			goto getField
		case bytecode.SetField, bytecode.DefineField:
			if base := words(regs, ins.A); base.kind == objectKind {
				if c, self := &f.code.caches[ins.C], (*interfaceWords)(base.data); c.kind == self.kind {
					switch s := (*baseObject)(self.data); {
					case s.shape != c.shape:
					case c.target == nil:
						slot := words(unsafe.Pointer(unsafe.SliceData(s.slots)), c.slot)
						if slot.kind == propertyKind {
							if !(*valueProperty)(slot.data).writable {
								break
							}
							slot = (*interfaceWords)(slot.data)
						}
						if slot.kind != 0 {
							*slot = *words(regs, ins.B)
							continue
						}
					case c.prototype == s.prototype && c.epoch == vm.epochs.ofBucket[c.bucket%epochBuckets] && len(s.slots) < cap(s.slots) && s.extensible && !s.watched:
						s.slots = s.slots[:len(s.slots)+1]
						s.slots[len(s.slots)-1], s.shape = *register(regs, ins.B), (*shape)(c.target)
						continue
					}
				}
			}
			if ins.Op == bytecode.SetField {
				f.setField(ins)
			} else {
				f.code.define(ins.C, (*register(regs, ins.A)).(*Object), *register(regs, ins.B))
			}
			goto poll
		case bytecode.GetElement:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if o, ok := left.(*Object); ok {
				if isInt(right) {
					i := right.(valueInt)
					if a, ok := o.self.(*arrayObject); ok && uint64(i) < uint64(len(a.values)) {
						result = a.values[i]
						if _, special := result.(*valueProperty); !special && result != nil {
							*register(regs, ins.A) = result
							continue
						}
					} else if a, ok := o.self.(*typedArrayObject); ok && !a.kind.isBigInt() {
						if float, ok = a.loadNumber(int64(i)); ok {
							goto storeFloat
						}
					}
				}
			}
			*register(regs, ins.A) = f.getElement(left, right)
			goto poll
		case bytecode.SetElement:
			left, right = *register(regs, ins.A), *register(regs, ins.B)
			if o, ok := left.(*Object); ok {
				if isInt(right) {
					i := right.(valueInt)
					switch a, ok := o.self.(*arrayObject); {
					case !ok:
					case uint64(i) < uint64(len(a.values)):
						slot := &a.values[i]
						if _, special := (*slot).(*valueProperty); !special && *slot != nil {
							*slot = *register(regs, ins.C)
							continue
						}
					case uint64(i) == uint64(a.length) && int(i) == len(a.values) && int(i) < cap(a.values) && a.extensible && !a.fixedLength &&
						a.prototype == vm.indexless.prototype && vm.epochs.ofIndices == vm.indexless.epoch:
						a.values = a.values[:i+1]
						a.values[i] = *register(regs, ins.C)
						a.length++
						a.objCount++
						continue
					}
				}
			}
			f.code.realm.setElement(left, right, *register(regs, ins.C), ins.Flag != 0)
			goto poll
		case bytecode.GetPrivate:
			if slot := f.privateSlot(ins, *register(regs, ins.B), *register(regs, ins.C)); slot != nil {
				*register(regs, ins.A) = *slot
				continue
			}
			*register(regs, ins.A) = f.code.realm.getPrivate(*register(regs, ins.B), (*register(regs, ins.C)).(*Symbol))
		case bytecode.SetPrivate:
			if slot := f.privateSlot(ins, *register(regs, ins.A), *register(regs, ins.B)); slot != nil {
				*slot = *register(regs, ins.C)
				continue
			}
			f.code.realm.setPrivate(*register(regs, ins.A), (*register(regs, ins.B)).(*Symbol), *register(regs, ins.C))

		case bytecode.Add:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				integer = int64(left.(valueInt) + right.(valueInt))
				goto storeInteger
			}
			goto arithmetic
		case bytecode.Subtract:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				integer = int64(left.(valueInt) - right.(valueInt))
				goto storeInteger
			}
			goto arithmetic
		case bytecode.Multiply:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				float = float64(left.(valueInt)) * float64(right.(valueInt))
				goto storeFloat
			}
			goto arithmetic
		case bytecode.Divide, bytecode.Exponentiate:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			goto arithmetic
		case bytecode.Remainder:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) && left.(valueInt) >= 0 && right.(valueInt) > 0 {
				integer = int64(left.(valueInt) % right.(valueInt))
				goto storeInteger
			}
			goto arithmetic
		case bytecode.And:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				integer = int64(int32(left.(valueInt)) & int32(right.(valueInt)))
				goto storeInteger
			}
			goto arithmetic
		case bytecode.Or:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				integer = int64(int32(left.(valueInt)) | int32(right.(valueInt)))
				goto storeInteger
			}
			goto arithmetic
		case bytecode.Xor:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				integer = int64(int32(left.(valueInt)) ^ int32(right.(valueInt)))
				goto storeInteger
			}
			goto arithmetic
		case bytecode.ShiftLeft:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				integer = int64(int32(left.(valueInt)) << (right.(valueInt) & 31))
				goto storeInteger
			}
			goto arithmetic
		case bytecode.ShiftRight:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				integer = int64(int32(left.(valueInt)) >> (right.(valueInt) & 31))
				goto storeInteger
			}
			goto arithmetic
		case bytecode.ShiftRightUnsigned:
			left, right = *register(regs, ins.B), *register(regs, ins.C)
			if isInt(left) && isInt(right) {
				integer = int64(uint32(left.(valueInt)) >> (right.(valueInt) & 31))
				goto storeInteger
			}
			goto arithmetic

		case bytecode.AddInt:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(left.(valueInt)) + int64(ins.C)
				goto storeInteger
			}
			goto arithmeticWithLiteral
		case bytecode.SubtractInt:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(left.(valueInt)) - int64(ins.C)
				goto storeInteger
			}
			goto arithmeticWithLiteral
		case bytecode.MultiplyInt:
			if left = *register(regs, ins.B); isInt(left) {
				float = float64(left.(valueInt)) * float64(ins.C)
				goto storeFloat
			}
			goto arithmeticWithLiteral
		case bytecode.RemainderInt:
			if left = *register(regs, ins.B); isInt(left) && left.(valueInt) >= 0 && ins.C > 0 {
				integer = int64(left.(valueInt)) % int64(ins.C)
				goto storeInteger
			}
			goto arithmeticWithLiteral
		case bytecode.AndInt:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(int32(left.(valueInt)) & ins.C)
				goto storeInteger
			}
			goto arithmeticWithLiteral
		case bytecode.OrInt:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(int32(left.(valueInt)) | ins.C)
				goto storeInteger
			}
			goto arithmeticWithLiteral
		case bytecode.ShiftLeftInt:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(int32(left.(valueInt)) << (ins.C & 31))
				goto storeInteger
			}
			goto arithmeticWithLiteral
		case bytecode.ShiftRightInt:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(int32(left.(valueInt)) >> (ins.C & 31))
				goto storeInteger
			}
			goto arithmeticWithLiteral
		case bytecode.ShiftRightUnsignedInt:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(uint32(left.(valueInt)) >> (ins.C & 31))
				goto storeInteger
			}
			goto arithmeticWithLiteral

		case bytecode.Increment:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(left.(valueInt)) + int64(ins.C)
				goto storeInteger
			}
			*register(regs, ins.A) = increment(left, int64(ins.C))
			goto poll
		case bytecode.PostIncrement:
			if left = *register(regs, ins.B); isInt(left) {
				*register(regs, ins.A) = left
				ins = (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(ins), instructionSize))
				integer = int64(left.(valueInt)) + int64(ins.C)
				goto storeInteger
			}
			fallthrough
		case bytecode.ToNumeric:
			if result = *register(regs, ins.B); !isInt(result) {
				*register(regs, ins.A) = toNumeric(result)
				goto poll
			}
			*register(regs, ins.A) = result
		case bytecode.ToNumber:
			switch result = *register(regs, ins.B); result.(type) {
			case valueInt, valueFloat:
			default:
				*register(regs, ins.A) = result.ToNumber()
				goto poll
			}
			*register(regs, ins.A) = result
		case bytecode.BitwiseNot:
			if left = *register(regs, ins.B); isInt(left) {
				integer = int64(^int32(left.(valueInt)))
				goto storeInteger
			}
			*register(regs, ins.A) = bitwiseNot(left)
			goto poll
		case bytecode.Negate:
			switch a := (*register(regs, ins.B)).(type) {
			case valueInt:
				float = -float64(a)
				goto storeFloat
			case valueFloat:
				float = -float64(a)
				goto storeFloat
			}
			*register(regs, ins.A) = negate(*register(regs, ins.B))
			goto poll
		case bytecode.Not:
			*register(regs, ins.A) = valueBool(!(*register(regs, ins.B)).ToBoolean())
		case bytecode.TypeOf:
			*register(regs, ins.A) = typeOf(*register(regs, ins.B))
		case bytecode.InstanceOf:
			*register(regs, ins.A) = valueBool(f.code.realm.instanceOf(*register(regs, ins.B), *register(regs, ins.C)))
			goto poll
		case bytecode.ToKey:
			if ins.C != bytecode.None {
				f.code.realm.checkBase(*register(regs, ins.C), *register(regs, ins.B))
			}
			*register(regs, ins.A) = toPropertyKey(*register(regs, ins.B))
			goto poll

		case bytecode.Jump:
			goto jump
		case bytecode.JumpTruthy:
			switch tested := words(regs, ins.A); tested.kind {
			case boolKind:
				truth = *(*bool)(tested.data)
			case objectKind:
				truth = (*interfaceWords)(tested.data).kind != htmlDDAKind
			case undefinedKind, nullKind:
				truth = false
			case intKind:
				truth = *(*int64)(tested.data) != 0
			default:
				truth = (*register(regs, ins.A)).ToBoolean()
			}
			goto branch
		case bytecode.JumpTypeOf:
			truth = typeNumber(*register(regs, ins.A)) == ins.B
			goto branch
		case bytecode.JumpNullish:
			kind := (*interfaceWords)(unsafe.Pointer(register(regs, ins.A))).kind
			truth = kind == undefinedKind || kind == nullKind
			goto branch
		case bytecode.JumpEqualNull:
			kind := (*interfaceWords)(unsafe.Pointer(register(regs, ins.A))).kind
			if truth = kind == undefinedKind || kind == nullKind; !truth {
				if o, ok := (*register(regs, ins.A)).(*Object); ok {
					_, truth = o.self.(*htmlDDAObject)
				}
			}
			goto branch
		case bytecode.JumpUndefined:
			_, truth = (*register(regs, ins.A)).(valueUndefined)
			goto branch
		case bytecode.JumpLess:
			left, right = *register(regs, ins.A), *register(regs, ins.B)
			if isInt(left) && isInt(right) {
				truth = left.(valueInt) < right.(valueInt)
				goto branch
			}
			truth = compare(ins.Op, left, right)
			goto pollAndBranch
		case bytecode.JumpLessEqual:
			left, right = *register(regs, ins.A), *register(regs, ins.B)
			if isInt(left) && isInt(right) {
				truth = left.(valueInt) <= right.(valueInt)
				goto branch
			}
			truth = compare(ins.Op, left, right)
			goto pollAndBranch
		case bytecode.JumpGreater:
			left, right = *register(regs, ins.A), *register(regs, ins.B)
			if isInt(left) && isInt(right) {
				truth = left.(valueInt) > right.(valueInt)
				goto branch
			}
			truth = compare(ins.Op, left, right)
			goto pollAndBranch
		case bytecode.JumpGreaterEqual:
			left, right = *register(regs, ins.A), *register(regs, ins.B)
			if isInt(left) && isInt(right) {
				truth = left.(valueInt) >= right.(valueInt)
				goto branch
			}
			truth = compare(ins.Op, left, right)
			goto pollAndBranch
		case bytecode.JumpStrictEqual:
			switch x, y := words(regs, ins.A), words(regs, ins.B); {
			case x.kind != y.kind:
				if x.kind == undefinedKind || y.kind == undefinedKind || x.kind == objectKind || y.kind == objectKind {
					truth = false
					goto branch
				}
			case x.kind == intKind:
				truth = *(*int64)(x.data) == *(*int64)(y.data)
				goto branch
			case x.kind == objectKind && (x.data == y.data || (*interfaceWords)(x.data).kind == plainKind):
				truth = x.data == y.data
				goto branch
			}
			truth = strictlyEqual(*register(regs, ins.A), *register(regs, ins.B))
			goto pollAndBranch
		case bytecode.JumpEqual:
			left, right = *register(regs, ins.A), *register(regs, ins.B)
			if isInt(left) && isInt(right) {
				truth = left.(valueInt) == right.(valueInt)
				goto branch
			}
			truth = compare(ins.Op, left, right)
			goto pollAndBranch
		case bytecode.JumpLessInt:
			if left = *register(regs, ins.A); isInt(left) {
				truth = left.(valueInt) < valueInt(ins.B)
			} else {
				truth = compare(generalForm[ins.Op], left, intToValue(int64(ins.B)))
				goto pollAndBranch
			}
			goto branch
		case bytecode.JumpLessEqualInt:
			if left = *register(regs, ins.A); isInt(left) {
				truth = left.(valueInt) <= valueInt(ins.B)
			} else {
				truth = compare(generalForm[ins.Op], left, intToValue(int64(ins.B)))
				goto pollAndBranch
			}
			goto branch
		case bytecode.JumpGreaterInt:
			if left = *register(regs, ins.A); isInt(left) {
				truth = left.(valueInt) > valueInt(ins.B)
			} else {
				truth = compare(generalForm[ins.Op], left, intToValue(int64(ins.B)))
				goto pollAndBranch
			}
			goto branch
		case bytecode.JumpGreaterEqualInt:
			if left = *register(regs, ins.A); isInt(left) {
				truth = left.(valueInt) >= valueInt(ins.B)
			} else {
				truth = compare(generalForm[ins.Op], left, intToValue(int64(ins.B)))
				goto pollAndBranch
			}
			goto branch
		case bytecode.JumpStrictEqualInt:
			if left = *register(regs, ins.A); isInt(left) {
				truth = left.(valueInt) == valueInt(ins.B)
			} else {
				truth = isFloat(left) && left.(valueFloat) == valueFloat(ins.B)
			}
			goto branch
		case bytecode.JumpStrictEqualConst:
			switch x, y := words(regs, ins.A), (*interfaceWords)(unsafe.Pointer(&f.code.constants[ins.B])); {
			case x.kind == asciiKind && y.kind == asciiKind:
				truth = *(*string)(x.data) == *(*string)(y.data)
				goto branch
			case y.kind == nullKind || x.kind == undefinedKind || x.kind == objectKind:
				truth = x.kind == y.kind
				goto branch
			}
			truth = strictlyEqual(f.code.constants[ins.B], *register(regs, ins.A))
			goto pollAndBranch
		case bytecode.Switch:
			number := caseNumber(f.code.program.function.Switches[ins.B], *register(regs, ins.A))
			ins = (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(ins), (1+int(number))*instructionSize))
			goto jump

		case bytecode.Closure:
			*register(regs, ins.A) = f.newClosure(ins.B).val
		case bytecode.ObjectLiteral:
			s := f.code.literalShapes[ins.C]
			if s == nil {
				s = f.code.literalShape(ins.C)
			}
			*register(regs, ins.A) = f.code.realm.newShapedObject(s, unsafe.Slice(register(regs, ins.B), s.size)...)
		case bytecode.NewArray:
			*register(regs, ins.A) = f.code.realm.newArrayOf(f.values(ins.B, ins.C))
		case bytecode.MoveTwoAndCall:
			*register(regs, ins.A) = *register(regs, ins.B)
			ins = (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(ins), instructionSize))
			fallthrough
		case bytecode.MoveAndCall:
			*register(regs, ins.A) = *register(regs, ins.B)
			ins = (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(ins), instructionSize))
			f.ip = uintptr(unsafe.Pointer(ins))
			fallthrough
		case bytecode.Call:
			if callee := words(regs, ins.B); callee.kind == objectKind && (*interfaceWords)(callee.data).kind == functionKindWord {
				// This is enterFunction for a call that needs nothing to grow and nothing checked.
				function := &(*closure[struct{}])(callee.data).scriptFunction
				code, depth := function.code, len(vm.callStack)
				if top := vm.sp + int(code.registers); code.callsSimply && ins.Flag&(bytecode.Spread|bytecode.Forwards) == 0 &&
					top <= len(vm.stack) && depth < vm.simpleDepth && atomic.LoadUint32(&vm.interrupted) == 0 {
					calleeRegs := unsafe.Add(unsafe.Pointer(unsafe.SliceData(vm.stack)), vm.sp*valueSize)
					vm.callStack = vm.callStack[:depth+1]
					f = vm.callStack[depth]
					f.code, f.function, f.registers, f.sp, f.entry, f.hasArguments = code, function, calleeRegs, vm.sp, false, false
					if f.newTarget != nil || f.coroutine != nil {
						f.newTarget, f.coroutine = nil, nil
					}
					vm.sp = top
					i := int32(0)
					if ins.Flag&bytecode.WithThis == 0 {
						*(*Value)(calleeRegs), i = valueUndefined{}, 1
					}
					for passed := min(ins.C, code.parameters); i <= passed; i++ {
						*register(calleeRegs, i) = *register(regs, ins.B+1+i)
					}
					for ; i < code.filled; i++ {
						*register(calleeRegs, i) = valueUndefined{}
					}
					regs, ins = calleeRegs, code.first
					continue
				}
			}
			if callee := vm.call(f, ins); callee != nil {
				f = callee
				goto resume
			}
		case bytecode.New:
			if callee := vm.construct(f, ins); callee != nil {
				f = callee
				goto resume
			}
		case bytecode.Return:
			result = *register(regs, ins.A)
			goto finish
		case bytecode.ReturnConst:
			result = f.code.constants[ins.B]
			goto finish
		case bytecode.ReturnUndefined:
			result = valueUndefined{}
			goto finish
		case bytecode.Throw:
			if f = vm.catchAtOnce(*register(regs, ins.A)); f != nil {
				goto resume
			}
			return nil, vm.newException(*register(regs, ins.A))
		case bytecode.IteratorStep:
			result = f.code.realm.stepIteration((*iteration)(unsafe.Pointer(register(regs, ins.B))), ins.Flag != 0)
			goto step
		case bytecode.ForInStep:
			result = (*register(regs, ins.B)).(*enumerator).next()
			goto step
		case bytecode.DisposeStep:
			result = (*register(regs, ins.B)).(*resources).step(f.code.realm)
			goto step

		case bytecode.NewObject:
			*register(regs, ins.A) = f.code.realm.NewObject()
		case bytecode.Rest:
			*register(regs, ins.A) = f.code.realm.newArrayOf(f.arguments[min(int(ins.B), len(f.arguments)):])
		case bytecode.LoadNewTarget:
			if result = (valueUndefined{}); f.newTarget != nil {
				result = f.newTarget
			}
			*register(regs, ins.A) = result
		case bytecode.CheckInitialized, bytecode.CheckUninitialized:
			if words(regs, ins.A).kind == 0 == (ins.Op == bytecode.CheckInitialized) {
				panic(f.failure())
			}
		case bytecode.CheckCoercible:
			if kind := words(regs, ins.A).kind; kind == undefinedKind || kind == nullKind {
				panic(f.failure())
			}

		case bytecode.StartGenerator:
			result = f.startGenerator()
			goto leave
		case bytecode.Yield:
			f.suspend(yielded)
			result = *register(regs, ins.B)
			goto leave
		case bytecode.Await:
			result = f.await(ins)
			goto leave
		default:
			f.executeRare(ins)
			goto poll
		}
		continue

	getField:
		if getter := vm.getField(f, ins); getter != nil {
			f = getter
			goto resume
		}
	poll:
		// What was slow may have run the host's code, or taken long.
		if atomic.LoadUint32(&vm.interrupted) != 0 {
			vm.heedRequests()
		}
		continue

	storeChecked:
		if result == nil && ins.Flag != bytecode.Unchecked {
			panic(f.failure())
		}
		*register(regs, ins.A) = result
		continue

	arithmeticWithLiteral:
		if isFloat(left) {
			switch a := left.(valueFloat); ins.Op {
			case bytecode.AddInt:
				float = float64(a) + float64(ins.C)
				goto storeFloat
			case bytecode.SubtractInt:
				float = float64(a) - float64(ins.C)
				goto storeFloat
			case bytecode.MultiplyInt:
				float = float64(a) * float64(ins.C)
				goto storeFloat
			case bytecode.OrInt:
				integer = int64(int32(floatToUint32(float64(a))) | ins.C)
				goto storeInteger
			}
		}
		*register(regs, ins.A) = f.code.realm.binaryOperation(generalForm[ins.Op], left, intToValue(int64(ins.C)))
		goto poll

	arithmetic:
		{
			var x, y float64
			if isFloat(left) {
				x = float64(left.(valueFloat))
			} else if isInt(left) {
				x = float64(left.(valueInt))
			} else {
				goto generalArithmetic
			}
			if isFloat(right) {
				y = float64(right.(valueFloat))
			} else if isInt(right) {
				y = float64(right.(valueInt))
			} else {
				goto generalArithmetic
			}
			switch ins.Op {
			case bytecode.Add:
				float = x + y
			case bytecode.Subtract:
				float = x - y
			case bytecode.Multiply:
				float = x * y
			case bytecode.Divide:
				float = x / y
			default:
				goto generalArithmetic
			}
		}
	storeFloat:
		if integer = int64(float); float64(integer) == float && uint64(integer+maxInt) <= 2*maxInt && math.Float64bits(float) != 1<<63 {
			goto storeInteger
		}
		if vm.freeBoxes == 0 {
			vm.boxes, vm.freeBoxes = new([boxesPerChunk]uint64), boxesPerChunk
		}
		vm.freeBoxes--
		{
			box := &vm.boxes[vm.freeBoxes%boxesPerChunk]
			*box = math.Float64bits(float)
			*(*interfaceWords)(unsafe.Pointer(register(regs, ins.A))) = interfaceWords{floatKind, unsafe.Pointer(box)}
		}
		continue

	generalArithmetic:
		*register(regs, ins.A) = f.code.realm.binaryOperation(ins.Op, left, right)
		goto poll

	storeInteger:
		if index := uint64(integer - lowestSmallInt); index < smallIntCount {
			*(*interfaceWords)(unsafe.Pointer(register(regs, ins.A))) = interfaceWords{intKind, unsafe.Pointer(&smallInts[index])}
			continue
		}
		if uint64(integer+maxInt) > 2*maxInt {
			*register(regs, ins.A) = floatToValue(float64(integer))
			continue
		}
		if vm.freeBoxes == 0 {
			vm.boxes, vm.freeBoxes = new([boxesPerChunk]uint64), boxesPerChunk
		}
		vm.freeBoxes--
		{
			box := &vm.boxes[vm.freeBoxes%boxesPerChunk]
			*box = uint64(integer)
			*(*interfaceWords)(unsafe.Pointer(register(regs, ins.A))) = interfaceWords{intKind, unsafe.Pointer(box)}
		}
		continue

	finish:
		if f.newTarget != nil {
			result = f.constructed(result)
		}
	leave:
		vm.sp, vm.callStack = f.sp, vm.callStack[:len(vm.callStack)-1]
		if f.entry {
			return result, nil
		}
		f = vm.callStack[len(vm.callStack)-1]
		regs = f.registers
		ins = (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(f.code.first), f.ip-uintptr(unsafe.Pointer(f.code.first))))
		*register(regs, ins.A) = result
		continue

	step:
		if result != nil {
			*register(regs, ins.A) = result
			goto poll
		}
		*register(regs, ins.A) = valueUndefined{}
		goto jump

	pollAndBranch:
		if atomic.LoadUint32(&vm.interrupted) != 0 {
			vm.heedRequests()
		}
	branch:
		if truth != (ins.Flag != 0) {
			continue
		}
	jump:
		if atomic.LoadUint32(&vm.interrupted)|uint32(atomic.LoadInt32(&globalProfiler.enabled)) != 0 {
			vm.poll()
		}
		ins = (*bytecode.Instruction)(unsafe.Add(unsafe.Pointer(f.code.first), int(ins.C)*instructionSize))
		goto dispatch
	}
}
