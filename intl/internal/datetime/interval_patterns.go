package datetime

import (
	"math"
	"slices"
	"strings"
)

// intervalFormats holds a skeleton's patterns for ranges, by the largest field in which the ends differ:
// https://unicode.org/reports/tr35/tr35-dates.html#intervalFormats.
type intervalFormats struct {
	skeleton skeleton
	patterns [fieldCount]string
}

func (d *calendarData) readIntervals() (list []intervalFormats) {
	for key, text := range d.all("intervals") {
		name, difference, ok := strings.Cut(key, "/")
		if !ok || fieldOf(difference[0]) == noField {
			continue
		}
		if s := parseSkeleton(name); len(list) == 0 || list[len(list)-1].skeleton != s {
			list = append(list, intervalFormats{skeleton: s})
		}
		if slot := &list[len(list)-1].patterns[fieldOf(difference[0])]; *slot == "" {
			*slot = text
		}
	}
	return list
}

// closestInterval returns the formats that have just the wanted letters, at the nearest widths, or nil.
func (d *calendarData) closestInterval(wanted skeleton) (best *intervalFormats) {
	const textToNumber = 256
	least, list := math.MaxInt, d.intervals()
	for i := range list {
		distance := 0
		for f, offered := range list[i].skeleton {
			switch want := wanted[f]; {
			case want.letter != offered.letter:
				distance = math.MaxInt / 2
			case want.isNumeric() != offered.isNumeric():
				distance += textToNumber
			default:
				distance += int(max(want.width, offered.width) - min(want.width, offered.width))
			}
		}
		if distance < min(least, math.MaxInt/2) {
			least, best = distance, &list[i]
		}
	}
	return best
}

// intervalSkeleton drops the distinctions that interval formats do not make.
func intervalSkeleton(s skeleton) skeleton {
	if s[month].letter == 'M' && s[month].width <= 2 {
		s[month].width = 1
	}
	if s[weekday].letter == 'E' && s[weekday].width <= 3 {
		s[weekday].width = 1
	}
	for _, f := range []field{day, hour, minute, zone} {
		s[f].width = min(s[f].width, 1)
	}
	return s
}

// intervalKey returns the skeleton under which CLDR would list the intervals of s.
func intervalKey(s skeleton) skeleton {
	key := intervalSkeleton(s)
	if key.has(zone) {
		key[zone].letter = 'v'
	}
	if isTwelveHour(key[hour].letter) {
		key[hour].letter = 'h'
	} else if key.has(hour) {
		key[hour].letter = 'H'
	}
	if key[dayPeriod].letter != 'B' {
		key[dayPeriod] = symbol{}
	}
	return key
}

// intervalPattern returns the locale's pattern for a range of dates alone or of times alone, or nil.
func (f *Formatter) intervalPattern(shown skeleton, difference field) pattern {
	wanted, key := intervalSkeleton(shown), intervalKey(shown)
	best := f.data.closestInterval(key)
	if best == nil {
		return nil
	}
	text := best.patterns[difference]
	if text == "" && difference == dayPeriod {
		text = best.patterns[hour]
	}
	// Where the ends differ in a field that is not shown, it is shown after all.
	for _, added := range []field{month, year, era} {
		if text == "" && added >= difference && !key.has(added) && (added == difference || added == month && key.has(day)) {
			key[added] = symbol{fields[added].letters[0], 1}
			if best = f.data.closestInterval(key); best == nil {
				return nil
			}
			text = best.patterns[difference]
		}
	}
	p := parsePattern(text)
	for i := range p {
		t := &p[i]
		switch field := fieldOf(t.letter); {
		case field == noField:
		case field == zone:
			t.letter = shown[zone].letter
		case field == hour:
			t.letter = shown[hour].letter
		case t.letter == best.skeleton[field].letter && t.width == int(best.skeleton[field].width):
			t.width = max(t.width, int(wanted[field].width))
		}
	}
	return p
}

// splitRange cuts a range's pattern before the first field that it repeats.
func splitRange(p pattern) (first, second pattern) {
	for i, t := range p {
		if t.letter != 0 && slices.ContainsFunc(p[:i], func(earlier token) bool { return earlier.letter == t.letter }) {
			return p[:i], p[i:]
		}
	}
	return p, nil
}
