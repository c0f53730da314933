//go:build !amd64

package native

import (
	"errors"
	"runtime"
	"unsafe"
)

var errProcessor = errors.New("there is no compiler for " + runtime.GOARCH)

func startProcessor(*Layout) error          { return errProcessor }
func compile(*Tier, *Source) (*Unit, error) { return nil, errProcessor }

// Run is never reached here, since nothing compiles.
func Run(_ uintptr, _, frame, _ unsafe.Pointer, _ Value) (unsafe.Pointer, Exit) { return frame, Left }

// IgnoreCollector has no effect here.
func IgnoreCollector() {}
