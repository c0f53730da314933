package temporal

/*
#include "temporal.h"
#cgo noescape plover_temporal_check_syntax
#cgo nocallback plover_temporal_check_syntax
#cgo noescape plover_temporal_parse
#cgo nocallback plover_temporal_parse
#cgo noescape plover_temporal_format
#cgo nocallback plover_temporal_format
*/
import "C"

// CheckSyntax returns those of Parse's errors that come before options matter. It does not take an Instant.
func CheckSyntax(kind Kind, text string) error {
	if err := failure(C.plover_temporal_check_syntax(C.uint8_t(kind), chars(text), C.size_t(len(text)))); err != nil {
		return err
	}
	return checkAnnotation(kind, text)
}

// Parse reads an RFC 9557 string. Given None it reads a starting point for
// durations: a ZonedDateTime if the string names a zone, and otherwise a PlainDate.
func Parse(kind Kind, text string, o Options) (result Value, err error) {
	if err = failure(C.plover_temporal_parse(C.uint8_t(kind), chars(text), C.size_t(len(text)), o.c(), result.c())); err != nil {
		return result, err
	}
	return result, checkAnnotation(result.Kind, text)
}

// Format writes an RFC 9557 string. An Instant whose Zone is set is written with that zone's offset.
func (v Value) Format(o Options) (string, error) {
	var out C.Buffer
	err := failure(C.plover_temporal_format(v.c(), o.c(), &out))
	return contents(&out), err
}
