//go:build !amd64 && !arm64

package native

import (
	"unsafe"

	"github.com/dop251/goja/internal/x86"
)

// Start fails here, so nothing is ever assembled or run.
type assembler = x86.Assembler

const reach = 0

// Run is never called.
func Run(_ uintptr, _, frame, _ unsafe.Pointer, _ Value) (unsafe.Pointer, Exit) { return frame, Left }
