// Package temporalcapi calls temporal_capi's own C functions, as a reference for ours in
// package temporal. Scripts never reach these, because a panic inside one aborts the process.
package temporalcapi

/*
#cgo CFLAGS: -I${SRCDIR}/../out/include/temporal_capi
#cgo LDFLAGS: -L${SRCDIR}/../out/lib -lplover_native -lm
#cgo linux LDFLAGS: -ldl -lpthread
#include "PlainDate.h"

static PlainDate* hebrew_date(int32_t year, uint8_t month, uint8_t day) {
	temporal_rs_PlainDate_try_new_result result = temporal_rs_PlainDate_try_new(year, month, day, AnyCalendarKind_Hebrew);
	return result.is_ok ? result.ok : NULL;
}
*/
import "C"

// HebrewDate returns the Hebrew year, month and day of an ISO date, and whether that is valid.
func HebrewDate(year int32, month, day uint8) (fields [3]int, valid bool) {
	date := C.hebrew_date(C.int32_t(year), C.uint8_t(month), C.uint8_t(day))
	if date == nil {
		return fields, false
	}
	defer C.temporal_rs_PlainDate_destroy(date)
	return [3]int{int(C.temporal_rs_PlainDate_year(date)), int(C.temporal_rs_PlainDate_month(date)), int(C.temporal_rs_PlainDate_day(date))}, true
}
