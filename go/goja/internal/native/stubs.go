package native

import (
	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
)

// stubs are routines that the process has once. Those that are called set the carry flag when they cannot
// finish, and have then changed nothing. They may spoil x0, x1 and any general register but the five fixed ones.
type stubs struct {
	arithmetic [bytecode.Remainder - bytecode.Add + 1]asm.Label
	intrinsics [Intrinsics]asm.Label

	truthy, typeOf, looselyEqual, strictlyEqual, instanceOf, caseNumber asm.Label
	getField, getLength, getOwn, getComputed, getGlobal, getElement     asm.Label
	setField, setComputed, setGlobal, setElement, addElement            asm.Label
	spareRest, order, fillParameters                                    asm.Label

	// These are jumped to. The first index is the instruction's flag WithThis, and the last its count of arguments.
	call, construct                     [2][mostArguments + 1]asm.Label
	callThrough                         [mostArguments + 1]asm.Label
	callGetter, callSpread, apply, exit asm.Label
}

func (m *machine) succeed() {
	m.SetCarry(false)
	m.Return()
}

func (m *machine) fail() {
	m.SetCarry(true)
	m.Return()
}

// assembleStubs returns the labels that it has set.
func (m *machine) assembleStubs(s *stubs) (labels []*asm.Label) {
	define := func(label *asm.Label) {
		*label = m.Here()
		labels = append(labels, label)
	}
	fail := m.Here()
	m.fail()
	define(&s.exit)
	m.Return()

	for i := range s.arithmetic {
		define(&s.arithmetic[i])
		m.arithmeticStub(bytecode.Add+bytecode.Op(i), fail)
	}
	units := m.Here()
	m.unitsStub(fail)
	s.looselyEqual, s.strictlyEqual = m.equalityStubs(units, fail)
	m.readingStubs(s)
	s.setField, s.setComputed = m.writingStubs(fail)
	labels = append(labels, &s.setField, &s.setComputed, &s.looselyEqual, &s.strictlyEqual, &s.getField, &s.getOwn, &s.getComputed, &s.getGlobal)
	for _, stub := range []struct {
		label    *asm.Label
		assemble func(fail asm.Label)
	}{
		{&s.truthy, m.truthyStub}, {&s.typeOf, m.typeOfStub}, {&s.instanceOf, m.instanceOfStub}, {&s.caseNumber, m.caseNumberStub},
		{&s.setGlobal, m.setGlobalStub},
		{&s.addElement, m.addElementStub},
		{&s.setElement, func(fail asm.Label) { m.setElementStub(s.addElement, s.setComputed, fail) }},
		{&s.getElement, func(fail asm.Label) { m.getElementStub(s.getComputed, units, fail) }},
		{&s.order, func(fail asm.Label) { m.orderStub(units, fail) }},
	} {
		define(stub.label)
		stub.assemble(fail)
	}
	define(&s.getLength)
	m.lengthStub(s.getField, units)
	define(&s.fillParameters)
	m.fillParametersStub()
	define(&s.callGetter)
	m.getterStub(s.exit)

	for intrinsic := ArrayPush; intrinsic <= MathImul; intrinsic++ {
		define(&s.intrinsics[intrinsic])
		m.requireCallOf(intrinsic, fail)
		switch m.Do(asm.Add, rsi, imm(valueSize)); {
		case intrinsic <= IsArray:
			m.arrayStub(intrinsic, s.addElement, fail)
		case intrinsic <= CodePointAt:
			m.stringStub(intrinsic, units, fail)
		default:
			m.Do(asm.Add, rsi, imm(valueSize))
			m.mathStub(intrinsic, fail)
		}
	}
	for count := range int32(mostArguments + 1) {
		for withThis := range 2 {
			define(&s.call[withThis][count])
			m.plainCallStub(withThis == 1, count, s.exit)
			define(&s.construct[withThis][count])
			m.constructStub(withThis == 1, count, s.exit)
		}
		if count > 0 {
			define(&s.callThrough[count])
			m.callThroughStub(count, s.call[1][count], s.exit)
		}
	}
	define(&s.callSpread)
	m.spreadStub(s.exit)
	define(&s.apply)
	m.applyStub(s.exit)
	define(&s.spareRest)
	m.spareRestStub(fail)
	return labels
}
