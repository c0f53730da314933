package temporalcapi

// #include <stdlib.h>
// #include "operations.h"
import "C"

import (
	"slices"
	"strings"
	"unsafe"
)

// Units and RoundingModes are the names of options, in the order of the C enumerations.
var (
	Units         = strings.Fields("auto nanosecond microsecond millisecond second minute hour day week month year")
	RoundingModes = strings.Fields("ceil floor expand trunc halfCeil halfFloor halfExpand halfTrunc halfEven")
)

// Options are those of until and round.
type Options struct {
	LargestUnit, SmallestUnit, RoundingMode string
	Increment                               uint32
}

// Operations has the functions for Apply, by the name of the type and of the operation.
var Operations = map[[2]string]unsafe.Pointer{
	{"Duration", "parse"}: C.Duration_parse, {"Duration", "add"}: C.Duration_add,
	{"Instant", "parse"}: C.Instant_parse, {"Instant", "add"}: C.Instant_add, {"Instant", "until"}: C.Instant_until, {"Instant", "round"}: C.Instant_round,
	{"PlainDate", "parse"}: C.PlainDate_parse, {"PlainDate", "add"}: C.PlainDate_add, {"PlainDate", "until"}: C.PlainDate_until,
	{"PlainDateTime", "parse"}: C.PlainDateTime_parse, {"PlainDateTime", "add"}: C.PlainDateTime_add,
	{"PlainDateTime", "until"}: C.PlainDateTime_until, {"PlainDateTime", "round"}: C.PlainDateTime_round,
	{"PlainMonthDay", "parse"}: C.PlainMonthDay_parse,
	{"PlainTime", "parse"}:     C.PlainTime_parse, {"PlainTime", "add"}: C.PlainTime_add,
	{"PlainTime", "until"}: C.PlainTime_until, {"PlainTime", "round"}: C.PlainTime_round,
	{"PlainYearMonth", "parse"}: C.PlainYearMonth_parse, {"PlainYearMonth", "add"}: C.PlainYearMonth_add, {"PlainYearMonth", "until"}: C.PlainYearMonth_until,
}

// setOption fills in one of Diplomat's optional enumerations or numbers: four bytes, and then a flag.
func setOption[T any](option *T, value int) {
	type layout struct {
		value   int32
		present bool
	}
	*(*layout)(unsafe.Pointer(option)) = layout{int32(value), value >= 0}
}

// Apply returns the text of an operation's result, and whether it succeeded.
// An Instant is written as the duration since the epoch.
func Apply(operation unsafe.Pointer, receiver, argument string, o Options) (string, bool) {
	view := func(text string) C.DiplomatStringView {
		return C.DiplomatStringView{data: C.CString(text), len: C.size_t(len(text))}
	}
	call := C.Call{receiver: view(receiver), argument: view(argument), out: C.diplomat_buffer_write_create(64)}
	defer C.free(unsafe.Pointer(call.receiver.data))
	defer C.free(unsafe.Pointer(call.argument.data))
	defer C.diplomat_buffer_write_destroy(call.out)

	setOption(&call.rounding.largest_unit, slices.Index(Units, o.LargestUnit))
	setOption(&call.rounding.smallest_unit, slices.Index(Units, o.SmallestUnit))
	setOption(&call.rounding.rounding_mode, slices.Index(RoundingModes, o.RoundingMode))
	setOption(&call.rounding.increment, int(o.Increment))
	call.difference = C.DifferenceSettings(call.rounding)

	ok := C.apply((*[0]byte)(operation), call)
	return C.GoStringN(C.diplomat_buffer_write_get_bytes(call.out), C.int(C.diplomat_buffer_write_len(call.out))), bool(ok)
}
