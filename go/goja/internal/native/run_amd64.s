#include "funcdata.h"

// The stack check that the assembler puts first is where Go can preempt. From then on the
// goroutine cannot be stopped, so the collector's phase stays as it is read here.
TEXT ·Run(SB), 0, $16-64
	NO_LOCAL_POINTERS
	MOVQ frame+16(FP), R13
	MOVL $2, DI // Collecting
	MOVL runtime·writeBarrier(SB), AX
	ANDL ·barrierMask(SB), AX
	JNE  done
	MOVQ address+0(FP), CX
	MOVQ vm+8(FP), R12
	MOVQ registers+24(FP), BX
	MOVQ held_Word+32(FP), AX
	MOVQ held_Ref+40(FP), DX
	ADDQ $128, BX
	MOVQ $0xffffffff00000000, R15
	MOVQ $0x2000000000000, R11
	CALL CX

done:
	MOVQ R13, top+48(FP)
	MOVQ DI, exit+56(FP)
	RET
