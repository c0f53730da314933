//go:build amd64 || arm64

package native

import "unsafe"

// Run runs code for a frame and its registers until that has to exit, and returns the frame that is then on top.
//
//go:noescape
func Run(address uintptr, vm, frame, registers unsafe.Pointer, held Value) (top unsafe.Pointer, exit Exit)
