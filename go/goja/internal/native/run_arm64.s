#include "funcdata.h"

// See run_amd64.s. The machine's registers keep their numbers, and R20 points to room for return addresses.
TEXT ·Run(SB), 0, $48-64
	NO_LOCAL_POINTERS
	MOVD  frame+16(FP), R13
	MOVD  $2, R7 // Collecting
	MOVWU runtime·writeBarrier(SB), R0
	MOVWU ·barrierMask(SB), R1
	TST   R0, R1
	BNE   done
	MOVD  address+0(FP), R1
	MOVD  vm+8(FP), R12
	MOVD  registers+24(FP), R3
	MOVD  held_Word+32(FP), R0
	MOVD  held_Ref+40(FP), R2
	ADD   $128, R3
	MOVD  $0xffffffff00000000, R15
	MOVD  $0x2000000000000, R11
	ADD   $48, RSP, R20
	CALL  (R1)

done:
	MOVD R13, top+48(FP)
	MOVD R7, exit+56(FP)
	RET
