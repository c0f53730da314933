package arm64

import (
	"strings"
	"testing"

	"github.com/dop251/goja/internal/asm"
	"golang.org/x/arch/arm64/arm64asm"
)

var _ asm.Assembler = (*Assembler)(nil)

func TestInstructionsAgainstDisassembler(t *testing.T) {
	const rax, rcx, rbx, r9 = asm.RAX, asm.RCX, asm.RBX, asm.R9
	for _, test := range []struct {
		emit func(*Assembler)
		want string
	}{
		{func(a *Assembler) { a.Mov(rax, rbx.At(-128)) }, "ldur x0, [x3,#-128]"},
		{func(a *Assembler) { a.Mov(rax.Dword(), rbx.At(4096)) }, "ldr w0, [x3,#4096]"},
		{func(a *Assembler) { a.Mov(rbx.At(1<<20).Indexed(rcx, 3), asm.Imm(-2)) },
			"mov x17, #0xfffffffffffffffe; add x16, x3, x1, lsl #3; mov x19, #0x100000; add x16, x16, x19; str x17, [x16]"},
		{func(a *Assembler) { a.Mov(rbx.At(1).Word(), asm.Imm(0)) }, "sturh wzr, [x3,#1]"},
		{func(a *Assembler) { a.Mov(rcx.Dword(), rcx.Dword()) }, "mov w1, w1"},
		{func(a *Assembler) { a.MovWord(r9, 0xffffffff00000007) }, "mov x9, #0xffffffffffff0007; movk x9, #0x0, lsl #16"},
		{func(a *Assembler) { a.MovIf(asm.Below, rax, rcx) }, "csel x0, x1, x0, cc"},
		{func(a *Assembler) { a.Do(asm.Sub, r9.At(8).Dword(), asm.Imm(1)) }, "ldr w17, [x9,#8]; subs w17, w17, #0x1; str w17, [x9,#8]"},
		{func(a *Assembler) { a.Do(asm.Add, rax, rcx) }, "adds x0, x0, x1"},
		{func(a *Assembler) { a.Do(asm.Xor, rax, r9.At(0)) }, "ldr x19, [x9]; eor x0, x0, x19; cmp x0, #0x0"},
		{func(a *Assembler) { a.Do(asm.Cmp, r9.At(0).Byte(), rax.Byte()) }, "ldrb w17, [x9]; uxtb w19, w0; cmp w17, w19"},
		{func(a *Assembler) { a.Test(rax, asm.Imm(4)) }, "mov x19, #0x4; and x17, x0, x19; cmp x17, #0x0"},
		{func(a *Assembler) { a.SignExtend(rax.Dword(), r9.At(0).Byte()); a.SignExtend(rax, rcx.Dword()) }, "ldrsb w0, [x9]; sxtw x0, w1"},
		{func(a *Assembler) { a.ZeroExtend(rax.Dword(), r9.At(2).Word()); a.Lea(rax, r9.At(-16)) }, "ldrh w0, [x9,#2]; sub x0, x9, #0x10"},
		{func(a *Assembler) { a.Multiply(rax.Dword(), rcx.Dword()) }, "smull x17, w0, w1; cmp x17, w17, sxtw; ccmp xzr, xzr, #0x1, eq; mov w0, w17"},
		{func(a *Assembler) { a.Divide(rcx) }, "udiv x17, x0, x1; msub x2, x17, x1, x0; mov x0, x17"},
		{func(a *Assembler) {
			a.Shift(asm.Right, rax.Dword(), rcx)
			a.Shift(asm.Left, rax, asm.Imm(4))
			a.Negate(rax)
		},
			"asr w0, w0, w1; orr x0, xzr, x0, lsl #4; negs x0, x0"},
		{func(a *Assembler) { a.SetCarry(true) }, "mrs x17, s3_3_c4_c2_0; and w17, w17, #0xdfffffff; msr s3_3_c4_c2_0, x17"},
		{func(a *Assembler) {
			l := a.Here()
			a.Acquire()
			a.JumpIf(asm.Above, l)
			a.LeaLabel(rax, l)
			a.JumpThrough(rcx)
		},
			"dmb ishld; b.hi .+0xfffffffffffffffc; adr x0, .+0xfffffffffffffff8; br x1"},
		{func(a *Assembler) { a.Call(asm.Outside(0x44)); a.Return() }, "str x30, [x20,#-8]!; bl .+0x40; ldr x30, [x20],#8; ret"},
		{func(a *Assembler) { a.Scalar(asm.CompareDouble, 2, asm.XMM(3).Operand()) }, "fcmp d2, d3; fccmp d2, d3, #0x5, vc"},
		{func(a *Assembler) {
			a.Scalar(asm.SingleToDouble, 2, r9.At(0))
			a.Scalar(asm.DivideDouble, 2, asm.XMM(3).Operand())
		},
			"ldr s2, [x9]; fcvt d2, s2; fdiv d2, d2, d3"},
		{func(a *Assembler) { a.FromInteger(1, rax.Dword()); a.ToBits(rax, 1); a.FromBits(1, rcx) }, "scvtf d1, w0; fmov x0, d1; fmov d1, x1"},
		{func(a *Assembler) { a.Truncate(rax.Dword(), 1) }, "fcvtzs w0, d1; cmn w0, #0x1; fccmp d1, d1, #0x1, vc; mov x17, #0x80000000; csel w0, w17, w0, vs"},
	} {
		var a Assembler
		test.emit(&a)
		code := make([]byte, a.Size())
		a.Link(code, 0)
		var listing []string
		for ; len(code) > 0; code = code[4:] {
			inst, err := arm64asm.Decode(code)
			if err != nil {
				t.Fatalf("% x: %v", code[:4], err)
			}
			listing = append(listing, strings.TrimSpace(arm64asm.GNUSyntax(inst)))
		}
		if got := strings.Join(listing, "; "); got != test.want {
			t.Errorf(" got %s\nwant %s", got, test.want)
		}
	}
}
