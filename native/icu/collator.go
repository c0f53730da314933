package icu

/*
#cgo noescape icu4x_Collator_compare_utf16_mv1
#cgo nocallback icu4x_Collator_compare_utf16_mv1
#include "Collator.h"

static Collator* create_collator(const Locale* locale, CollatorStrength strength, bool case_level, bool set_shifted, bool shifted) {
	CollatorOptionsV1 options = {
		.strength = {.ok = strength, .is_ok = true},
		.case_level = {.ok = case_level ? CollatorCaseLevel_On : CollatorCaseLevel_Off, .is_ok = true},
		.alternate_handling = {.ok = shifted ? CollatorAlternateHandling_Shifted : CollatorAlternateHandling_NonIgnorable, .is_ok = set_shifted},
	};
	icu4x_Collator_create_v1_mv1_result result = icu4x_Collator_create_v1_mv1(locale, options);
	return result.is_ok ? result.ok : NULL;
}
*/
import "C"

import (
	"fmt"
	"runtime"
	"sync/atomic"
)

// CollatorOptions says which differences between strings count.
type CollatorOptions struct {
	Accents, Case bool
	// IgnorePunctuation overrides the locale's choice if SetIgnorePunctuation is true.
	IgnorePunctuation, SetIgnorePunctuation bool
}

// Collator compares strings in a locale's order.
type Collator struct {
	native *C.Collator
	// IgnorePunctuation and CaseFirst ("upper", "lower" or "false") are the settings in force.
	IgnorePunctuation bool
	CaseFirst         string
}

// liveCollators counts those not yet freed, for tests.
var liveCollators atomic.Int64

// NewCollator returns the collator of a tag, whose co, kf and kn keywords count.
func NewCollator(tag string, options CollatorOptions) (*Collator, error) {
	strength := C.CollatorStrength(C.CollatorStrength_Primary)
	if options.Accents && options.Case {
		strength = C.CollatorStrength_Tertiary
	} else if options.Accents {
		strength = C.CollatorStrength_Secondary
	}
	var native *C.Collator
	withLocale(tag, func(locale *C.Locale) {
		native = C.create_collator(locale, strength, C.bool(options.Case && !options.Accents),
			C.bool(options.SetIgnorePunctuation), C.bool(options.IgnorePunctuation))
	})
	if native == nil {
		return nil, fmt.Errorf("icu: no collator for %q", tag)
	}
	resolved := C.icu4x_Collator_resolved_options_v1_mv1(native)
	collator := &Collator{native, resolved.alternate_handling == C.CollatorAlternateHandling_Shifted, "false"}
	switch resolved.case_first {
	case C.CollatorCaseFirst_Lower:
		collator.CaseFirst = "lower"
	case C.CollatorCaseFirst_Upper:
		collator.CaseFirst = "upper"
	}
	liveCollators.Add(1)
	runtime.AddCleanup(collator, func(native *C.Collator) {
		C.icu4x_Collator_destroy_mv1(native)
		liveCollators.Add(-1)
	}, native)
	return collator, nil
}

// Compare returns -1, 0 or 1. The strings are UTF-16 and may hold lone surrogates.
func (c *Collator) Compare(a, b []uint16) int {
	order := C.icu4x_Collator_compare_utf16_mv1(c.native, view16(a), view16(b))
	runtime.KeepAlive(c)
	return int(order)
}
