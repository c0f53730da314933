package native

import "github.com/dop251/goja/internal/x86"

type assembler = x86.Assembler

const reach = x86.Reach
