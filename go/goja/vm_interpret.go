package goja

import (
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/word"
)

// interpret runs the top frame f, and the script functions that it calls, until an entry frame
// returns or suspends, or a throw statement runs. Whatever else throws does so by panicking.
//
// The cases here and in executeRare are what each instruction means. The fast loop and native
// code run the common cases, and stop at the first instruction that they cannot finish.
func (vm *vm) interpret(f *frame) (unboxed, *Exception) {
	vm.checkInterrupt()
	var (
		// Native code has left the frame left just before its instruction next.
		exit native.Exit
		left *frame
		next int32
	)
	for {
		if f.pc++; f != left || f.pc != next {
			exit = native.Left
		}
		if f.code.heat < 0 {
			f, exit = vm.runHot(f, exit)
		} else {
			f, exit = vm.runFast(f), native.Left
		}
		left, next = f, f.pc+1
		ins := f.instruction()
		if ins.Op == bytecode.Call && vm.ticks > 0 && vm.callGoBriefly(f, ins) {
			continue
		}
		vm.settleAt(f)

		var result unboxed
		code := f.code
		r := code.realm
		if vm.ticks <= 0 {
			vm.ticks = ticksBetweenPolls
			vm.pollIfAsked()
		}
		switch ins.Op {
		case bytecode.Call:
			if callee := vm.call(f, ins); callee != nil {
				if f = callee; f.ending != stepped {
					f.returnTo = uintptr(exit)
				}
			}
			continue
		case bytecode.New:
			if callee := vm.construct(f, ins); callee != nil {
				f = callee
			}
			continue
		case bytecode.Return:
			result = *f.register(ins.A)
			goto finish
		case bytecode.ReturnConst:
			result = code.constants[ins.B]
			goto finish
		case bytecode.ReturnUndefined:
			result = undefinedValue
			goto finish
		case bytecode.Throw:
			thrown := f.value(ins.A)
			if f = vm.catchAtOnce(thrown); f == nil {
				return unboxed{}, vm.newException(thrown)
			}
			continue
		case bytecode.StartGenerator:
			result = unbox(f.startGenerator())
			goto leave
		case bytecode.Yield:
			f.suspend(yielded)
			result = *f.register(ins.B)
			goto leave
		case bytecode.Await:
			result = unbox(f.await(ins))
			goto leave

		case bytecode.NewCells:
			result = vm.newCells(ins.B, ins.C).unboxed()
		case bytecode.Closure:
			result = f.newClosure(ins.B).val.unboxed()
		case bytecode.ObjectLiteral:
			s := code.literalShapes[ins.C]
			if s == nil {
				s = code.literalShape(ins.C)
			}
			result = r.newShapedObject(s, f.values(ins.B, s.size)...).unboxed()
		case bytecode.NewObject:
			result = r.newPlainObject(r.global.ObjectPrototype, emptyLiteralRoom).val.unboxed()
		case bytecode.NewArray:
			result = r.newArrayWith(f.values(ins.B, ins.C)).unboxed()
		case bytecode.Rest:
			arguments := f.argumentList()
			result = r.newArrayWith(arguments[min(int(ins.B), len(arguments)):]).unboxed()

		case bytecode.GetMethod:
			*f.register(ins.A + 1) = *f.register(ins.B)
			fallthrough
		case bytecode.GetField, bytecode.GetLength:
			var getter *frame
			if result, getter = vm.getField(f, ins); getter != nil {
				f, getter.returnTo = getter, uintptr(exit)
				continue
			}
		case bytecode.SetField:
			if setter := f.setField(ins); setter != nil {
				f, setter.returnTo = setter, uintptr(exit)
			}
			goto poll
		case bytecode.InitializeInstance:
			if initializer := f.register(ins.B).object().self.(*scriptFunction).initializeInstance(f.register(ins.A).object()); initializer != nil {
				f, initializer.returnTo = initializer, uintptr(exit)
			}
			goto poll
		case bytecode.DefineField:
			code.define(ins.C, f.register(ins.A).object(), *f.register(ins.B))
			goto poll
		case bytecode.GetElement:
			result = f.getElement(*f.register(ins.B), *f.register(ins.C))
		case bytecode.SetElement:
			f.setElement(ins)
			goto poll

		case bytecode.Add, bytecode.Subtract, bytecode.Multiply, bytecode.Divide, bytecode.Remainder, bytecode.Exponentiate,
			bytecode.And, bytecode.Or, bytecode.Xor, bytecode.ShiftLeft, bytecode.ShiftRight, bytecode.ShiftRightUnsigned:
			result = f.arithmetic(ins.Op, *f.register(ins.B), *f.register(ins.C))
		case bytecode.AddInt, bytecode.SubtractInt, bytecode.MultiplyInt, bytecode.RemainderInt, bytecode.AndInt, bytecode.OrInt,
			bytecode.ShiftLeftInt, bytecode.ShiftRightInt, bytecode.ShiftRightUnsignedInt:
			result = f.arithmetic(ins.Op.General(), *f.register(ins.B), unboxedInt(ins.C))
		case bytecode.Increment, bytecode.Count, bytecode.ToNumeric, bytecode.PostIncrement, bytecode.ToNumber, bytecode.BitwiseNot, bytecode.Negate:
			result = f.unary(ins)
		case bytecode.InstanceOf:
			result = unboxedBool(r.instanceOf(*f.register(ins.B), *f.register(ins.C)))

		case bytecode.IteratorStep:
			if result = r.stepIteration(f.iteration(ins.B), ins.Flag != 0); result.isEmpty() {
				goto done
			}
		case bytecode.ForInStep:
			if result = unbox(f.value(ins.B).(*enumerator).next()); result.isEmpty() {
				goto done
			}
		case bytecode.DisposeStep:
			if result = unbox(f.value(ins.B).(*resources).step(r)); result.isEmpty() {
				goto done
			}
		case bytecode.Switch:
			f.continueAt(f.pc + 1 + code.caseNumber(ins.B, *f.register(ins.A)))
			continue
		default:
			if ins.Op < bytecode.Jump || ins.Op > bytecode.JumpStrictEqualConst {
				f.executeRare(ins)
				goto poll
			}
			taken := ins.Op == bytecode.Jump || f.condition(ins) == (ins.Flag != 0)
			if vm.pollIfAsked(); taken {
				f.continueAt(ins.C)
			}
			continue
		}
		*f.register(ins.A) = result
	poll:
		// What was slow may have run the host's code, or taken long.
		vm.checkInterrupt()
		continue

	done:
		*f.register(ins.A) = undefinedValue
		vm.checkInterrupt()
		f.continueAt(ins.C)
		continue

	finish:
		if f.newTarget != nil {
			result = f.constructed(result)
		}
	leave:
		vm.popFrames(int(f.depth))
		switch caller := f.caller; f.ending {
		case stored:
			*caller.register(caller.instruction().A) = result
			fallthrough
		case discarded:
			f = caller
		case stepped:
			if f, exit = vm.calledBack(caller, result), native.Left; f == nil {
				f = caller.caller
			}
		default:
			return result, nil
		}
	}
}

const (
	// ticksBetweenPolls is how many calls and loop iterations the fast tiers make before they look for an interrupt.
	ticksBetweenPolls = 1 << 10
	// emptyLiteralRoom is the capacity of {}, which is seldom left empty.
	emptyLiteralRoom = 3
)

// note tells the native tier what the running instruction has met.
func (f *frame) note(seen native.Feedback) { f.code.feedback[f.pc] |= seen }

func (f *frame) arithmetic(op bytecode.Op, left, right unboxed) unboxed {
	if left.isNumber() && right.isNumber() {
		result := unboxedFloat(numberOperation(op, left.float(), right.float()))
		if !left.isInt() || !right.isInt() || !result.isInt() {
			f.note(native.SawFloat)
		}
		return result
	}
	f.note(native.SawOther)
	if op == bytecode.Add && left.word == word.ASCII && right.word == word.ASCII {
		if x, y := left.ascii(), right.ascii(); x != "" && y != "" && len(x)+len(y) <= shortString {
			return unboxed{word.ASCII, wordsOf(joinShort(x, y)).data}
		}
	} else if op == bytecode.Add && left.isString() && right.isString() {
		return unbox(f.code.realm.concat(left.box().(String), right.box().(String)))
	}
	if left.word == word.BigInt && right.word == word.BigInt {
		return unbox(f.code.realm.applyToBigInts(op, (*valueBigInt)(left.ref), (*valueBigInt)(right.ref)))
	}
	return unbox(f.code.realm.binaryOperation(op, left.box(), right.box()))
}

func (f *frame) unary(ins *bytecode.Instruction) (result unboxed) {
	operand := *f.register(ins.B)
	if operand.word == word.BigInt && (ins.Op == bytecode.Increment || ins.Op == bytecode.Count) {
		f.note(native.SawOther)
		return unbox((*valueBigInt)(operand.ref).plus(int64(ins.C)))
	}
	switch v := operand.box(); ins.Op {
	case bytecode.Increment, bytecode.Count:
		result = unbox(increment(v, int64(ins.C)))
	case bytecode.ToNumber:
		result = unbox(v.ToNumber())
	case bytecode.BitwiseNot:
		result = unbox(bitwiseNot(v))
	case bytecode.Negate:
		result = unbox(negate(v))
	default:
		result = unbox(toNumeric(v))
	}
	if !operand.isNumber() {
		f.note(native.SawOther)
	} else if !operand.isInt() || !result.isInt() {
		f.note(native.SawFloat)
	}
	return result
}

// condition evaluates that of a conditional jump.
func (f *frame) condition(ins *bytecode.Instruction) bool {
	op, left := ins.Op, *f.register(ins.A)
	var right unboxed
	switch op {
	case bytecode.JumpTruthy:
		return left.truthy()
	case bytecode.JumpNullish:
		return left.isNullish()
	case bytecode.JumpEqualNull:
		return left.isNullish() || left.word == word.Object && isHTMLDDA(left.object())
	case bytecode.JumpUndefined:
		return left.word == word.Undefined
	case bytecode.JumpTypeOf:
		return typeNumber(left) == ins.B
	case bytecode.JumpStrictEqualConst:
		op, right = bytecode.JumpStrictEqual, f.code.constants[ins.B]
	case bytecode.JumpLessInt, bytecode.JumpLessEqualInt, bytecode.JumpGreaterInt, bytecode.JumpGreaterEqualInt, bytecode.JumpStrictEqualInt:
		op, right = op.General(), unboxedInt(ins.B)
	default:
		right = *f.register(ins.B)
	}
	switch {
	case !left.isNumber() || !right.isNumber():
		f.note(native.SawOther)
	case !left.isInt() || !right.isInt():
		f.note(native.SawFloat)
	}
	return compare(op, left, right)
}
