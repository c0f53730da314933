package datetime

import (
	"slices"
	"strings"

	"github.com/plover-js/plover/intl/internal/parts"
)

// rangePrinter prints a range in two halves, each from one of its ends. Without a second half the
// ends look the same.
type rangePrinter struct {
	first, second printer
	endFirst      bool
}

// RangeParts implements https://tc39.es/ecma402/#sec-partitiondatetimerangepattern.
func (f *Formatter) RangeParts(startMs, endMs int64) []parts.Part {
	start, end := f.momentAt(startMs), f.momentAt(endMs)
	if difference := largestDifference(&start, &end); difference != noField {
		if f.ranges[difference] == nil {
			f.ranges[difference] = f.newRangePrinter(difference)
		}
		r, sources := f.ranges[difference], [2]string{"startRange", "endRange"}
		if r.endFirst {
			start, end, sources = end, start, [2]string{sources[1], sources[0]}
		}
		if list := r.second.appendParts(r.first.appendParts(nil, &start), &end); markSources(list, sources) {
			return list
		}
	}
	list := f.Parts(startMs)
	markSources(list, [2]string{})
	return list
}

// markSources gives each end the stretch that holds its copy of the repeated fields, and marks
// the rest as shared. It reports whether any field is repeated.
func markSources(list []parts.Part, sources [2]string) bool {
	from, to := [2]int{len(list), len(list)}, [2]int{-1, -1}
	for i, part := range list {
		list[i].Source = "shared"
		j := slices.IndexFunc(list[i+1:], func(later parts.Part) bool { return later.Type == part.Type })
		if j >= 0 && part.Type != parts.Literal && sources[0] != "" {
			for end, at := range [2]int{i, i + 1 + j} {
				from[end], to[end] = min(from[end], at), max(to[end], at)
			}
		}
	}
	for end, source := range sources {
		for i := from[end]; i <= to[end]; i++ {
			list[i].Source = source
		}
	}
	return to[0] >= 0
}

func (f *Formatter) newRangePrinter(difference field) *rangePrinter {
	shown := f.pattern.skeleton()
	smallest := era
	for field := range zone {
		if shown.has(field) {
			smallest = field
		}
	}
	if smallest == weekday {
		smallest = day
	}
	if difference > smallest {
		return &rangePrinter{}
	}
	date, time := shown.only(dateFields), shown.only(timeFields)
	hasDate, hasTime := date.fields() != 0, time.fields() != 0
	// beside puts a range of times beside the date that they share.
	beside := func(date skeleton) func(pattern) pattern {
		return func(times pattern) pattern {
			if !hasDate {
				return times
			}
			return loadCalendar(f.options.Locale, "gregory").join("join", f.bestPattern(date, false), times)
		}
	}
	var p pattern
	switch {
	case !hasTime:
		p = f.intervalPattern(date, difference)
	case difference >= dayPeriod:
		if p = f.intervalPattern(time, difference); p != nil {
			p = beside(date)(p)
		} else if hasDate {
			return f.fallbackRange(f.bestPattern(intervalSkeleton(time), false), beside(intervalSkeleton(date)))
		}
	case !hasDate || (!shown.has(difference) || difference == month && shown[month].letter == 'L') && f.data.closestInterval(intervalKey(time)) != nil:
		// Times on different days need enough of the date to tell the days apart.
		for _, field := range []field{day, month, year, era} {
			if !shown.has(field) && (field >= difference || !hasDate && field != era) {
				shown[field] = symbol{fields[field].letters[0], 1}
			}
		}
	}
	if p == nil {
		return f.fallbackRange(f.bestPattern(shown, false), func(p pattern) pattern { return p })
	}
	first, second := splitRange(p)
	return &rangePrinter{first: f.compile(first), second: f.compile(second)}
}

// fallbackRange shows each end in full. wrap adds what they share.
func (f *Formatter) fallbackRange(each pattern, wrap func(pattern) pattern) *rangePrinter {
	format := f.data.get("intervals", "fallback")
	// The marker is a field that no pattern has, so that it keeps its place.
	marker := token{letter: '|'}
	endFirst := strings.Index(format, "{1}") < strings.Index(format, "{0}")
	halves := []pattern{each, append(pattern{marker}, each...)}
	if endFirst {
		slices.Reverse(halves)
	}
	p := wrap(pattern{{text: format}}.fill(halves...))
	cut := slices.Index(p, marker)
	return &rangePrinter{f.compile(p[:cut]), f.compile(p[cut+1:]), endFirst}
}
