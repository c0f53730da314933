package native

import "github.com/dop251/goja/internal/arm64"

type assembler = arm64.Assembler

const reach = arm64.Reach
