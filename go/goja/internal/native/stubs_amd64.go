package native

import (
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/x86"
)

// stubs are routines that the process has once. Those that are called set the carry flag when they cannot
// finish, and have then changed nothing. They may spoil x0, x1 and any general register but the five fixed ones.
type stubs struct {
	arithmetic [bytecode.Remainder - bytecode.Add + 1]x86.Label
	intrinsics [Intrinsics]x86.Label

	truthy, typeOf, looselyEqual, strictlyEqual, instanceOf, caseNumber x86.Label
	getField, getLength, getOwn, getComputed, getGlobal, getElement     x86.Label
	setField, setGlobal, setElement, addElement                         x86.Label
	spareRest, order, fillParameters                                    x86.Label

	// These are jumped to. The first index is the instruction's flag WithThis, and the last its count of arguments.
	call, construct                     [2][mostArguments + 1]x86.Label
	callThrough                         [mostArguments + 1]x86.Label
	callGetter, callSpread, apply, exit x86.Label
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
func (m *machine) assembleStubs(s *stubs) (labels []*x86.Label) {
	define := func(label *x86.Label) {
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
	labels = append(labels, &s.looselyEqual, &s.strictlyEqual, &s.getField, &s.getOwn, &s.getComputed, &s.getGlobal)
	for _, stub := range []struct {
		label    *x86.Label
		assemble func(fail x86.Label)
	}{
		{&s.truthy, m.truthyStub}, {&s.typeOf, m.typeOfStub}, {&s.instanceOf, m.instanceOfStub}, {&s.caseNumber, m.caseNumberStub},
		{&s.setField, m.setFieldStub}, {&s.setGlobal, m.setGlobalStub}, {&s.addElement, m.addElementStub},
		{&s.setElement, func(fail x86.Label) { m.setElementStub(s.addElement, fail) }},
		{&s.getElement, func(fail x86.Label) { m.getElementStub(s.getComputed, units, fail) }},
		{&s.order, func(fail x86.Label) { m.orderStub(units, fail) }},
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
		switch m.Do(x86.Add, rsi, imm(valueSize)); {
		case intrinsic <= IsArray:
			m.arrayStub(intrinsic, s.addElement, fail)
		case intrinsic <= CodePointAt:
			m.stringStub(intrinsic, units, fail)
		default:
			m.Do(x86.Add, rsi, imm(valueSize))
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
