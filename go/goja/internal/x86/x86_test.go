package x86

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dop251/goja/internal/asm"
	"golang.org/x/arch/x86/x86asm"
)

var _ asm.Assembler = (*Assembler)(nil)

// decode requires that emit assembles exactly one instruction.
func decode(t *testing.T, emit func(*Assembler)) x86asm.Inst {
	t.Helper()
	var a Assembler
	emit(&a)
	code := make([]byte, a.Size())
	a.Link(code, 0)
	inst, err := x86asm.Decode(code, 64)
	if err != nil || inst.Len != len(code) {
		t.Fatalf("% x: %v, or not %d bytes", code, err, inst.Len)
	}
	return inst
}

// operands makes random ones, each with what the disassembler should find.
type operands struct{ *rand.Rand }

func narrowed(o asm.Operand, size int) asm.Operand {
	return map[int]asm.Operand{8: o, 4: o.Dword(), 2: o.Word(), 1: o.Byte()}[size]
}

func (g operands) register(size int) (asm.Operand, x86asm.Arg) {
	n := x86asm.Reg(g.IntN(16))
	want := map[int]x86asm.Reg{8: x86asm.RAX, 4: x86asm.EAX, 2: x86asm.AX, 1: x86asm.AL}[size] + n
	if size == 1 && n > 3 {
		want += x86asm.SPB - x86asm.AH
	}
	return narrowed(asm.XMM(n).Operand(), size), want
}

func (g operands) number(bits int) int32 {
	return []int32{0, 1, -1, 127, 128, -128, -129, g.Int32(), -g.Int32()}[g.IntN(9)] << (32 - bits) >> (32 - bits)
}

func (g operands) memory(size int) (asm.Operand, x86asm.Arg) {
	base, wantBase := g.register(8)
	offset := g.number(32)
	o, want := base.At(offset-1).At(1), x86asm.Mem{Base: wantBase.(x86asm.Reg), Disp: int64(offset)}
	if index, wantIndex := g.register(8); index != asm.RSP && g.IntN(2) == 0 {
		shift := uint8(g.IntN(4))
		o, want.Index, want.Scale = o.Indexed(index, shift), wantIndex.(x86asm.Reg), 1<<shift
	}
	return narrowed(o, size), want
}

func (g operands) either(size int) (asm.Operand, x86asm.Arg) {
	if g.IntN(2) == 0 {
		return g.register(size)
	}
	return g.memory(size)
}

func same(got, want x86asm.Arg, size int) bool {
	switch got := got.(type) {
	case x86asm.Mem:
		if got.Disp = int64(int32(got.Disp)); got.Index == 0 {
			got.Scale = 0
		}
		return got == want
	case x86asm.Imm:
		want, ok := want.(x86asm.Imm)
		return ok && got<<(64-8*size) == want<<(64-8*size)
	}
	return got == want
}

func TestInstructionsAgainstDisassembler(t *testing.T) {
	g := operands{rand.New(rand.NewPCG(1, 2))}
	for range 2000 {
		size, wide := 1<<g.IntN(4), 4<<g.IntN(2)
		check := func(op x86asm.Op, memorySize int, emit func(*Assembler), want ...x86asm.Arg) {
			t.Helper()
			inst := decode(t, emit)
			ok := inst.Op == op && inst.Args[len(want)] == nil
			for i, arg := range want {
				_, isMemory := arg.(x86asm.Mem)
				ok = ok && same(inst.Args[i], arg, size) && (!isMemory || inst.MemBytes == memorySize)
			}
			if !ok {
				t.Fatalf("got %v of %d bytes, want %v %v of %d", inst, inst.MemBytes, op, want, memorySize)
			}
		}
		r, wantR := g.register(size)
		e, wantE := g.either(size)
		m, wantM := g.memory(size)
		n := g.number(8 * min(size, 4))
		for op, name := range map[asm.Operation]x86asm.Op{asm.Add: x86asm.ADD, asm.Or: x86asm.OR, asm.And: x86asm.AND, asm.Sub: x86asm.SUB, asm.Xor: x86asm.XOR, asm.Cmp: x86asm.CMP} {
			check(name, size, func(a *Assembler) { a.Do(op, r, e) }, wantR, wantE)
			check(name, size, func(a *Assembler) { a.Do(op, m, r) }, wantM, wantR)
			check(name, size, func(a *Assembler) { a.Do(op, e, asm.Imm(n)) }, wantE, x86asm.Imm(n))
		}
		for shift, name := range map[asm.Shift]x86asm.Op{asm.Left: x86asm.SHL, asm.Right: x86asm.SAR, asm.RightUnsigned: x86asm.SHR} {
			check(name, size, func(a *Assembler) { a.Shift(shift, e, asm.RCX) }, wantE, x86asm.CL)
			check(name, size, func(a *Assembler) { a.Shift(shift, e, asm.Imm(n&31)) }, wantE, x86asm.Imm(n&31))
		}
		check(x86asm.MOV, size, func(a *Assembler) { a.Mov(r, e) }, wantR, wantE)
		check(x86asm.MOV, size, func(a *Assembler) { a.Mov(m, r) }, wantM, wantR)
		check(x86asm.MOV, size, func(a *Assembler) { a.Mov(m, asm.Imm(n)) }, wantM, x86asm.Imm(n))
		check(x86asm.TEST, size, func(a *Assembler) { a.Test(e, r) }, wantE, wantR)
		check(x86asm.TEST, size, func(a *Assembler) { a.Test(e, asm.Imm(n)) }, wantE, x86asm.Imm(n))
		check(x86asm.NEG, size, func(a *Assembler) { a.Negate(e) }, wantE)
		check(x86asm.DIV, size, func(a *Assembler) { a.Divide(e) }, wantE)

		w, wantW := g.register(wide)
		v, wantV := g.either(wide)
		check(x86asm.IMUL, wide, func(a *Assembler) { a.Multiply(w, v) }, wantW, wantV)
		check(x86asm.IMUL, wide, func(a *Assembler) { a.Multiply(w, asm.Imm(n)) }, wantW, wantW, x86asm.Imm(n))
		check(x86asm.CMOVG, wide, func(a *Assembler) { a.MovIf(asm.Greater, w, v) }, wantW, wantV)
		check(x86asm.LEA, 0, func(a *Assembler) { a.Lea(w, m&^asm.Operand(0).Byte()) }, wantW, wantM)
		switch {
		case size < 4:
			check(x86asm.MOVZX, size, func(a *Assembler) { a.ZeroExtend(w, e) }, wantW, wantE)
			check(x86asm.MOVSX, size, func(a *Assembler) { a.SignExtend(w, e) }, wantW, wantE)
		case size < wide:
			check(x86asm.MOVSXD, size, func(a *Assembler) { a.SignExtend(w, e) }, wantW, wantE)
		case size == 8:
			check(x86asm.JMP, size, func(a *Assembler) { a.JumpThrough(e) }, wantE)
		}

		x, y := asm.XMM(g.IntN(16)), asm.XMM(g.IntN(16))
		wantX, wantY := x86asm.X0+x86asm.Reg(x), x86asm.X0+x86asm.Reg(y)
		for op, name := range map[asm.Scalar]x86asm.Op{
			asm.LoadDouble: x86asm.MOVSD_XMM, asm.CopyDouble: x86asm.MOVAPS, asm.ClearDouble: x86asm.XORPS, asm.SqrtDouble: x86asm.SQRTSD,
			asm.AddDouble: x86asm.ADDSD, asm.MultiplyDouble: x86asm.MULSD, asm.SubtractDouble: x86asm.SUBSD, asm.DivideDouble: x86asm.DIVSD,
			asm.CompareDouble: x86asm.UCOMISD, asm.SingleToDouble: x86asm.CVTSS2SD, asm.DoubleToSingle: x86asm.CVTSD2SS,
		} {
			check(name, 0, func(a *Assembler) { a.Scalar(op, x, y.Operand()) }, wantX, wantY)
		}
		q, wantQ := g.register(8)
		m, wantM = g.memory(8)
		check(x86asm.MOVSD_XMM, 8, func(a *Assembler) { a.Scalar(asm.StoreDouble, x, m) }, wantM, wantX)
		check(x86asm.MOVSS, 4, func(a *Assembler) { a.Scalar(asm.StoreSingle, x, m) }, wantM, wantX)
		check(x86asm.CVTTSD2SI, 0, func(a *Assembler) { a.Truncate(w, x) }, wantW, wantX)
		check(x86asm.MOVQ, 0, func(a *Assembler) { a.FromBits(x, q) }, wantX, wantQ)
		check(x86asm.MOVQ, 0, func(a *Assembler) { a.ToBits(q, x) }, wantQ, wantX)
	}
}

func TestLabelsAndSections(t *testing.T) {
	var a Assembler
	start, end := a.Here(), a.NewLabel()
	a.JumpIf(asm.Below.Not(), a.Cold(func() {
		a.SetCarry(true)
		a.Jump(end)
	}))
	a.Call(asm.Outside(0x10))
	a.LeaLabel(asm.R9, start)
	a.MovWord(asm.R10, 1<<40)
	a.Mov(asm.R11, asm.Imm(7))
	a.Mov(asm.RAX, asm.Imm(-7))
	a.FromInteger(9, asm.RCX.Dword())
	a.Bind(end)
	a.Return()
	code := make([]byte, a.Size())
	a.Link(code, 0x100)

	var listing strings.Builder
	for at := 0; at < len(code); {
		inst, err := x86asm.Decode(code[at:], 64)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&listing, "%x %s\n", 0x100+at, x86asm.IntelSyntax(inst, uint64(0x100+at), nil))
		at += inst.Len
	}
	const want = `100 jnb 0x133
106 call 0x10
10b lea r9, ptr [rip-0x12]
112 mov r10, 0x10000000000
11c mov r11d, 0x7
122 mov rax, -0x7
129 xorps xmm9, xmm9
12d cvtsi2sd xmm9, ecx
132 ret
133 stc
134 jmp 0x132
`
	if listing.String() != want {
		t.Errorf("got\n%swant\n%s", &listing, want)
	}
}
