// Package icu wraps ICU4X's C API in plain Go values. Everything is safe for concurrent use
// unless it says otherwise, and native memory is freed without the caller's help.
package icu

/*
#cgo CFLAGS: -I${SRCDIR}/../out/include/icu_capi
#cgo LDFLAGS: -L${SRCDIR}/../out/lib -lplover_native -lm
#cgo linux LDFLAGS: -ldl -lpthread
#include "diplomat_runtime.h"
*/
import "C"

import "unsafe"

// view lends s to C for the length of one call.
func view(s string) C.DiplomatStringView {
	if s == "" {
		return C.DiplomatStringView{}
	}
	return C.DiplomatStringView{data: (*C.char)(unsafe.Pointer(unsafe.StringData(s))), len: C.size_t(len(s))}
}

// view16 lends s to C for the length of one call.
func view16(s []uint16) C.DiplomatString16View {
	if len(s) == 0 {
		return C.DiplomatString16View{}
	}
	return C.DiplomatString16View{data: (*C.char16_t)(unsafe.SliceData(s)), len: C.size_t(len(s))}
}

// written returns the text that fill writes.
func written(fill func(*C.DiplomatWrite)) string {
	out := C.diplomat_buffer_write_create(64)
	defer C.diplomat_buffer_write_destroy(out)
	fill(out)
	return string(unsafe.Slice((*byte)(unsafe.Pointer(C.diplomat_buffer_write_get_bytes(out))), C.diplomat_buffer_write_len(out)))
}
