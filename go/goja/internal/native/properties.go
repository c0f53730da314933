package native

import (
	"github.com/dop251/goja/internal/asm"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/word"
)

// property compiles the reading and writing of properties and global variables.
func (c *compiler) property(ins *bytecode.Instruction) bool {
	switch ins.Op {
	case bytecode.GetField, bytecode.GetMethod, bytecode.GetLength:
		c.getField(ins)
	case bytecode.SetField, bytecode.DefineField:
		c.setField(ins)
	case bytecode.GetElement:
		c.getElement(ins)
	case bytecode.SetElement:
		c.setElement(ins)
	case bytecode.GetSuperBase:
		c.storageAt(rcx, rdx, register(ins.B), c.Kind.Function, c.slow())
		c.Mov(rcx, rcx.At(c.Function.Class))
		c.Mov(rdx, rcx.At(c.Class.Home))
		c.storage(rcx, rdx, c.Kind.Plain, c.slow())
		c.prototypeOf(rdx, rcx)
		c.jumpIfZero(rdx, c.slow())
		c.produceObject(rdx)
	case bytecode.GetSuper:
		// The receiver only matters to an accessor, which the stub does not call.
		c.require(c.word(ins.B), imm(word.Object), c.slow())
		c.anyElement(ins.B, ins.B+1)
		c.produce(nothing)
	case bytecode.GetGlobal:
		c.address(rdi, c.source.Site(ins.C).Cache)
		c.callStub(shared.getGlobal)
		c.produce(nothing)
	case bytecode.HasGlobal:
		c.address(rdi, c.source.Site(ins.C).Cache)
		c.jumpIf(rdi.At(c.Cache.Target), asm.Equal, imm(0), c.slow())
		c.requireCurrent(c.slow())
		c.produceTag(word.True)
	case bytecode.SetGlobal:
		if ins.A != none {
			c.require(c.word(ins.A), imm(word.True), c.slow())
		}
		c.load(ins.B)
		c.address(rdi, c.source.Site(ins.C).Cache)
		c.callStub(shared.setGlobal)
	case bytecode.GetPrivate, bytecode.SetPrivate:
		if ins.D == 0 {
			return false
		}
		c.private(ins)
	default:
		return false
	}
	return true
}

// ownSlot returns the memory of a property that the site has only met in objects of one layout.
// A layout with a string key belongs to no object that would treat the key in another way.
func (c *compiler) ownSlot(i int32, site Site) asm.Operand {
	registers := [len(c.slots)]asm.Operand{r9, r10}
	for k, kept := range c.slots {
		if kept.register == i && kept.layout == site.Layout {
			c.nextSlots = 1 - k
			return registers[k].At(c.indexed(site.Slot))
		}
	}
	k := c.nextSlots
	slots := registers[k]
	c.Mov(slots, c.requireObject(i, slots, c.miss()).At(data))
	c.Mov(rdi, slots.At(c.Object.Shape))
	c.address(rcx, site.Layout)
	c.require(rdi.At(c.Shape.Layout), rcx, c.miss())
	c.Mov(slots, slots.At(c.Object.Slots))
	c.slots[k].register, c.slots[k].layout, c.nextSlots = i, site.Layout, 1-k
	return slots.At(c.indexed(site.Slot))
}

func (c *compiler) getField(ins *bytecode.Instruction) {
	site := c.source.Site(ins.C)
	if ins.Op == bytecode.GetMethod && ins.A+1 != ins.B {
		what := c.facts.of(ins.B)
		c.load(ins.B)
		c.store(ins.A+1, what)
		c.held = ins.B
	}
	if c.guessing && site.Layout != nil {
		c.loadValue(c.ownSlot(ins.B, site))
		c.jumpIf(rax, asm.BelowOrEqual, imm(word.Property), c.miss())
		c.produce(nothing)
		return
	}
	if ins.Op == bytecode.GetLength && c.feedback == 0 && site.Unused {
		c.storage(rcx, c.requireObject(ins.B, rdx, c.miss()), c.Kind.Array, c.miss())
		c.Mov(eax, rcx.At(c.Array.Length).Dword())
		c.produceUnsigned(false)
		return
	}
	c.load(ins.B)
	c.address(rdi, site.Cache)
	if ins.Op == bytecode.GetLength {
		c.Call(shared.getLength)
	} else {
		c.Call(shared.getField)
	}
	returned := c.NewLabel()
	c.JumpIf(asm.Carry, c.Cold(func() {
		c.savePC()
		c.LeaLabel(rdi, returned)
		c.Jump(shared.callGetter)
	}))
	c.Bind(returned)
	c.resumes()
	c.produce(nothing)
}

func (c *compiler) setField(ins *bytecode.Instruction) {
	site := c.source.Site(ins.C)
	if c.guessing && site.Layout != nil && ins.Op == bytecode.SetField {
		slot := c.ownSlot(ins.A, site)
		c.jumpIf(slot, asm.BelowOrEqual, imm(word.Property), c.miss())
		c.load(ins.B)
		c.storeValue(slot)
		return
	}
	c.load(ins.B)
	c.Lea(rsi, register(ins.A))
	c.address(rdi, site.Cache)
	c.callStub(shared.setField)
}

func (c *compiler) private(ins *bytecode.Instruction) {
	object, name := ins.B, ins.C
	if ins.Op == bytecode.SetPrivate {
		object, name = ins.A, ins.B
	}
	c.Mov(rsi, c.requireObject(object, rsi, c.slow()).At(data))
	c.address(rdi, c.source.Site(int32(ins.D)-1).Cache)
	c.Mov(rcx, c.pointer(name))
	c.require(rcx, rdi.At(c.Cache.Target), c.slow())
	c.layoutOf(rcx, rsi)
	c.require(rcx, rdi.At(c.Cache.Guard), c.slow())
	if ins.Op == bytecode.GetPrivate {
		c.callStub(shared.getOwn)
		c.produce(nothing)
		return
	}
	c.jumpIf(c.cachedSlot(), asm.BelowOrEqual, imm(word.Property), c.slow())
	c.load(ins.C)
	c.storeValue(rcx.At(0))
}

// In what follows, rdi is the address of a cache entry, and rsi the storage of an object.

// cachedSlot points rcx at the slot that the entry names.
func (m *machine) cachedSlot() asm.Operand {
	m.Mov(ecx, rdi.At(m.Cache.Slot).Dword())
	m.Shift(asm.Left, rcx, imm(4))
	m.Do(asm.Add, rcx, rsi.At(m.Object.Slots))
	return rcx.At(0)
}

// requireCurrent checks an entry that has a target. It spoils r8.
func (m *machine) requireCurrent(otherwise asm.Label) {
	m.Mov(r8, rdi.At(m.Cache.Guard))
	m.requireValid(r8, otherwise)
}

// requireShape checks the kind in r8 and the shape in r9.
func (m *machine) requireShape(otherwise asm.Label) {
	m.require(r9, rdi.At(m.Cache.Shape), otherwise)
	m.require(r8, rdi.At(m.Cache.Kind), otherwise)
}

// target leaves the entry's in rcx. If there is none, the property is the object's own.
func (m *machine) target(own asm.Label) {
	m.Mov(rcx, rdi.At(m.Cache.Target))
	m.jumpIfZero(rcx, own)
}

// inspect sets r8, rsi and r9 to the kind, storage and shape of the object with a handle.
func (m *machine) inspect(handle asm.Operand) {
	m.Mov(r8, handle.At(0))
	m.Mov(rsi, handle.At(data))
	m.Mov(r9, rsi.At(m.Object.Shape))
}

func (m *machine) scatter(hash asm.Operand) {
	m.Multiply(hash, imm(Scatter))
	m.Shift(asm.RightUnsigned, hash, imm(16))
}

// hashEntry moves rdi to the entry of a table for the object's shape, mixed with r10.
func (m *machine) hashEntry(mix asm.Operation, entries, mask, size int32) {
	m.Mov(ecx, r9.Dword())
	m.Do(mix, ecx, r10.Dword())
	m.scatter(ecx)
	m.Do(asm.And, ecx, vm.At(mask).Dword())
	m.Multiply(ecx, imm(size))
	m.Mov(rdi, vm.At(entries))
	m.Do(asm.Add, rdi, rcx)
}

// findEntry tries a site's entry and then the shared one. It goes to own, or falls through with the target in rcx.
func (m *machine) findEntry(own, fail asm.Label) {
	found, otherShape, elsewhere := m.NewLabel(), m.NewLabel(), m.NewLabel()
	m.require(r8, rdi.At(m.Cache.Kind), elsewhere)
	m.require(r9, rdi.At(m.Cache.Shape), otherShape)
	m.Bind(found)
	m.target(own)
	m.Cold(func() {
		m.Bind(otherShape)
		m.Mov(rcx, r9.At(m.Shape.Layout))
		m.jumpIf(rcx, asm.Equal, rdi.At(m.Cache.Guard), own)
		m.Bind(elsewhere)
		m.Mov(r10.Dword(), rdi.At(m.Cache.ID).Dword())
		m.hashEntry(asm.Xor, m.VM.SharedEntries, m.VM.SharedMask, m.Cache.Size)
		m.require(r10.Dword(), rdi.At(m.Cache.ID).Dword(), fail)
		m.requireShape(fail)
		m.Jump(found)
	})
}

// findComputed finds the entry for the key whose pointer is in r10, and the kind of access in edi.
func (m *machine) findComputed(fail asm.Label) {
	m.FromBits(x0, rdi)
	m.FromBits(x1, r10)
	m.Do(asm.Add, r10, rdi)
	m.hashEntry(asm.Add, m.VM.ComputedEntries, m.VM.ComputedMask, m.Cache.ComputedSize)
	m.ToBits(rcx, x1)
	m.require(rcx, rdi.At(m.Cache.Key), fail)
	m.ToBits(rcx, x0)
	m.require(ecx, rdi.At(m.Cache.ID).Dword(), fail)
	m.requireShape(fail)
}

// readingStubs take the receiver in rax and rdx. When they fail they leave it there, with any accessor in rcx.
func (m *machine) readingStubs(s *stubs) {
	fail, accessor, primitive, special := m.NewLabel(), m.NewLabel(), m.NewLabel(), m.NewLabel()
	s.getOwn, s.getGlobal = m.NewLabel(), m.NewLabel()

	s.getField = m.Here()
	m.require(rax, imm(word.Object), primitive)
	m.inspect(rdx)
	m.findEntry(s.getOwn, fail)
	inherited := m.Here()
	m.requireCurrent(fail)
	m.loadPlain(rcx.At(0), special)
	m.Return()

	m.Bind(primitive)
	m.require(rax, rdi.At(m.Cache.Kind), fail)
	m.Bind(s.getGlobal)
	m.target(fail)
	m.Jump(inherited)

	m.Bind(s.getOwn)
	m.loadPlain(m.cachedSlot(), special)
	m.Return()
	m.Bind(special)
	m.JumpIf(asm.NotEqual, fail)
	m.Mov(rcx, rcx.At(ref))
	m.Jump(accessor)

	s.getComputed = m.Here()
	m.inspect(rdx)
	m.findComputed(fail)
	m.target(s.getOwn)
	m.Jump(inherited)

	m.Bind(fail)
	m.clear(rcx)
	m.Bind(accessor)
	m.fail()
}

// lengthStub is getField for the name length.
func (m *machine) lengthStub(getField, units asm.Label) {
	integer, next := m.NewLabel(), m.NewLabel()
	otherwise := func() {
		m.Jump(integer)
		m.Bind(next)
		next = m.NewLabel()
	}
	m.require(rax, imm(word.Object), next)
	m.storage(rcx, rdx, m.Kind.Array, getField)
	m.Mov(ecx, rcx.At(m.Array.Length).Dword())
	otherwise()
	m.require(rax, imm(word.Concatenated), next)
	m.Mov(ecx, rdx.At(m.Concatenated.Length).Dword())
	otherwise()
	m.jumpIf(rax, asm.Equal, imm(word.LazyArguments), next)
	m.Call(units)
	m.JumpIf(asm.Carry, getField)
	m.Mov(rcx, r9)
	otherwise()
	fail := m.NewLabel()
	m.callerArguments(fail)
	m.Mov(ecx, r8.Dword())

	m.Bind(integer)
	m.jumpIf(ecx, asm.Less, imm(0), fail)
	m.Lea(rax, rcx.Indexed(intTag, 0))
	m.clear(rdx)
	m.Return()
	m.Bind(fail)
	m.clear(rcx)
	m.fail()
}

// writingStubs store the value in rax and rdx in the object that is at rsi.
func (m *machine) writingStubs(fail asm.Label) (setField, setComputed asm.Label) {
	own, adding := m.NewLabel(), m.NewLabel()
	setComputed = m.Here()
	m.require(rsi.At(0), imm(word.Object), fail)
	m.Mov(rcx, rsi.At(ref))
	m.inspect(rcx)
	m.findComputed(fail)
	m.target(own)
	m.Jump(adding)

	setField = m.Here()
	m.require(rsi.At(0), imm(word.Object), fail)
	m.Mov(rcx, rsi.At(ref))
	m.inspect(rcx)
	m.findEntry(own, fail)
	m.Bind(adding)
	m.requireCurrent(fail)
	m.Mov(r8.Dword(), rdi.At(m.Cache.Slot).Dword())
	m.jumpIf(r8.Dword(), asm.GreaterOrEqual, rsi.At(m.Object.Capacity).Dword(), fail)
	m.jumpIf(rsi.At(m.Object.Extensible).Byte(), asm.Equal, imm(0), fail)
	m.require(rsi.At(m.Object.Watched).Byte(), imm(0), fail)
	m.Mov(rsi.At(m.Object.Shape), rcx)
	m.storeValue(m.cachedSlot())
	m.succeed()

	m.Bind(own)
	m.jumpIf(m.cachedSlot(), asm.BelowOrEqual, imm(word.Property), fail)
	m.storeValue(rcx.At(0))
	m.Return()
	return setField, setComputed
}

func (m *machine) setGlobalStub(fail asm.Label) {
	m.jumpIf(rdi.At(m.Cache.Writable).Byte(), asm.Equal, imm(0), fail)
	m.requireCurrent(fail)
	m.Mov(rcx, rdi.At(m.Cache.Target))
	m.jumpIf(rcx.At(0), asm.BelowOrEqual, imm(word.Property), fail)
	m.storeValue(rcx.At(0))
	m.Return()
}
