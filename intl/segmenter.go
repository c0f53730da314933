package intl

import (
	"math"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/native/icu"
)

// segmenter holds the internal slots of an Intl.Segmenter.
type segmenter struct{ locale, granularity string }

var granularities = map[string]icu.Granularity{"grapheme": icu.Graphemes, "word": icu.Words, "sentence": icu.Sentences}

// segments holds the internal slots of a Segments object.
type segments struct {
	segmenter
	text  goja.String
	found *icu.Segments // made when first needed
}

// segmentIterator holds the internal slots of a Segment Iterator.
type segmentIterator struct {
	segments *segments
	next     int
}

var segmenterClass, segmentsClass, segmentIteratorClass goja.Class

func init() {
	segmenterClass = goja.Class{
		Name:      "Segmenter",
		Construct: serviceConstructor(&segmenterClass, newSegmenter),
		Statics:   serviceStatics(),
		Members: []goja.Member{
			goja.SlotMethod("resolvedOptions", 0, func(vm *goja.Runtime, s *segmenter, _ goja.FunctionCall) goja.Value {
				r := newRecord(vm)
				r.set("locale", s.locale)
				r.set("granularity", s.granularity)
				return r.object
			}),
			goja.SlotMethod("segment", 1, func(vm *goja.Runtime, s *segmenter, call goja.FunctionCall) goja.Value {
				return goja.NewSlotObject(vm, segmentsClass.Prototype(vm), segments{segmenter: *s, text: goja.ToString(call.Argument(0))})
			}),
			goja.ToStringTag("Intl.Segmenter"),
		},
	}
	registerService(&segmenterClass)
	segmentsClass = goja.Class{Name: "Segments", Members: []goja.Member{
		goja.SlotMethod("containing", 1, segmentContaining),
		goja.SymbolMethod(goja.SymIterator, 0, func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
			s := goja.RequireSlot[segments](vm, call.This, "[Symbol.iterator]")
			return goja.NewSlotObject(vm, segmentIteratorClass.Prototype(vm), segmentIterator{segments: s})
		}),
	}}
	segmentIteratorClass = goja.Class{Name: "Segment Iterator", Parent: (*goja.Runtime).IteratorPrototype, Members: []goja.Member{
		goja.SlotMethod("next", 0, nextSegment),
		goja.ToStringTag("Segmenter String Iterator"),
	}}
}

// newSegmenter implements https://tc39.es/ecma402/#sec-intl.segmenter.
func newSegmenter(vm *goja.Runtime, locales, opts goja.Value) segmenter {
	requested := canonicalizeLocaleList(vm, locales)
	o := getOptionsObject(vm, opts)
	o.localeMatcher()
	locale := resolveLocale(vm, requested).locale
	return segmenter{locale, o.oneOf("granularity", "grapheme", "grapheme", "word", "sentence")}
}

func segmentContaining(vm *goja.Runtime, s *segments, call goja.FunctionCall) goja.Value {
	index := math.Trunc(goja.ToNumber(call.Argument(0)))
	if math.IsNaN(index) {
		index = 0
	}
	if index < 0 || index >= float64(s.text.Length()) {
		return goja.Undefined()
	}
	data, _ := s.dataAt(vm, int(index))
	return data
}

func nextSegment(vm *goja.Runtime, it *segmentIterator, _ goja.FunctionCall) goja.Value {
	if it.next >= it.segments.text.Length() {
		return vm.NewIteratorResult(goja.Undefined(), true)
	}
	data, end := it.segments.dataAt(vm, it.next)
	it.next = end
	return vm.NewIteratorResult(data, false)
}

var (
	segmentData = goja.NewLayout("segment", "index", "input")
	wordData    = goja.NewLayout("segment", "index", "input", "isWordLike")
)

// dataAt returns https://tc39.es/ecma402/#sec-createsegmentdataobject for the segment that holds
// a code unit, and where that segment ends.
func (s *segments) dataAt(vm *goja.Runtime, index int) (data goja.Value, end int) {
	if s.found == nil {
		s.found = icu.NewSegments(goja.UTF16(s.text), granularities[s.granularity], s.locale)
	}
	start, end, isWordLike := s.found.Containing(index, vm.CheckInterrupt)
	segment, at := s.text.Substring(start, end), goja.IntValue(int64(start))
	if s.granularity == "word" {
		return wordData.New(vm, segment, at, s.text, goja.BoolValue(isWordLike)), end
	}
	return segmentData.New(vm, segment, at, s.text), end
}
