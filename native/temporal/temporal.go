// Package temporal does calendar, duration and time zone arithmetic with temporal_rs.
//
// Its values are plain Go data and own no native memory. Everything is safe for
// concurrent use, and a panic in the library comes back as an error.
package temporal

/*
#cgo LDFLAGS: -L${SRCDIR}/../out/lib -lplover_native -lm
#include "temporal.h"
*/
import "C"

import "unsafe"

// An ErrorKind says what went wrong.
type ErrorKind uint32

// The kinds of error.
const (
	RangeError    ErrorKind = iota + 1 // a value is out of range or ill-formed
	TypeError                          // something required is missing
	InternalError                      // temporal_rs failed an assertion or panicked
)

// Error is the type of every error this package returns.
type Error struct {
	Kind    ErrorKind
	Message string
}

func (e *Error) Error() string { return e.Message }

func failure(s C.Status) error {
	if s.code == 0 {
		return nil
	}
	if s.length == 0 {
		return &Error{ErrorKind(s.code), "value out of range"}
	}
	return &Error{ErrorKind(s.code), C.GoStringN(s.message, C.int(s.length))}
}

// These fail to compile if a Go struct and its C twin differ in size.
var (
	_ [C.sizeof_Value]byte    = [unsafe.Sizeof(Value{})]byte{}
	_ [C.sizeof_Duration]byte = [unsafe.Sizeof(Duration{})]byte{}
	_ [C.sizeof_Fields]byte   = [unsafe.Sizeof(Fields{})]byte{}
	_ [C.sizeof_Options]byte  = [unsafe.Sizeof(Options{})]byte{}
)

func (v *Value) c() *C.Value       { return (*C.Value)(unsafe.Pointer(v)) }
func (d *Duration) c() *C.Duration { return (*C.Duration)(unsafe.Pointer(d)) }
func (f *Fields) c() *C.Fields     { return (*C.Fields)(unsafe.Pointer(f)) }
func (z *Zone) c() *C.Zone         { return (*C.Zone)(unsafe.Pointer(z)) }
func (o Options) c() C.Options     { return *(*C.Options)(unsafe.Pointer(&o)) }
func (d Date) c() C.Date           { return *(*C.Date)(unsafe.Pointer(&d)) }

func chars(s string) *C.char {
	return (*C.char)(unsafe.Pointer(unsafe.StringData(s)))
}

func contents(b *C.Buffer) string {
	return string(unsafe.Slice((*byte)(unsafe.Pointer(&b.bytes)), b.length))
}
