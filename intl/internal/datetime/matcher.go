package datetime

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// candidate is one of a locale's patterns.
type candidate struct {
	skeleton skeleton
	pattern  pattern
	// declared is true if the locale gave the skeleton, and false if it is just the pattern's own.
	declared bool
}

// candidates gathers single fields, the styles' patterns and the available formats.
func (d *calendarData) candidates() (list []candidate) {
	undeclared := func(p pattern) {
		s := p.skeleton().completed()
		if !slices.ContainsFunc(list, func(c candidate) bool { return c.skeleton.base() == s.base() }) {
			list = append(list, candidate{s, p, false})
		}
	}
	for _, letter := range "GyMEdaHmsSv" {
		undeclared(pattern{{letter: byte(letter), width: 1}})
	}
	for _, kind := range []string{"time/", "date/"} {
		for _, style := range Styles {
			p := parsePattern(d.get("styles", kind+style))
			for i := range p {
				if p[i].letter != 0 {
					p[i].text = "" // a numbering override belongs to the style alone
				}
			}
			undeclared(p)
		}
	}
	for key, text := range d.all("formats") {
		c := candidate{parseSkeleton(key).completed(), parsePattern(text), true}
		if i := slices.IndexFunc(list, func(other candidate) bool { return other.skeleton == c.skeleton }); i < 0 {
			list = append(list, c)
		} else if !list[i].declared {
			list[i] = c
		}
	}
	// Ties go to the earlier candidate. This order settles them as ICU does.
	first := func(c candidate) byte { return c.skeleton[bits.TrailingZeros16(uint16(c.skeleton.fields()))].letter }
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(first(a), first(b)) })
	return list
}

// matcher makes a pattern for any skeleton from a locale's candidates:
// https://unicode.org/reports/tr35/tr35-dates.html#availableFormats_appendItems.
type matcher struct {
	data    *calendarData
	decimal string // what goes before a fraction of a second
	// keepHourWidth makes the hour as wide as asked for, not as the locale has it.
	keepHourWidth bool
}

func (m matcher) bestPattern(wanted skeleton) pattern {
	wanted = wanted.completed()
	if best, missing, extra := m.closest(wanted); missing|extra == 0 {
		return m.adjust(best, wanted)
	}
	date, time := m.assemble(wanted.only(dateFields)), m.assemble(wanted.only(timeFields))
	if date == nil || time == nil {
		return append(date, time...)
	}
	style := "short"
	switch {
	case wanted[month].width == 4 && wanted.has(weekday):
		style = "full"
	case wanted[month].width == 4:
		style = "long"
	case wanted[month].width == 3:
		style = "medium"
	}
	return m.data.join("at/"+style, date, time)
}

// closest returns the nearest candidate, the fields it lacks and those it has in excess.
func (m matcher) closest(wanted skeleton) (best candidate, missing, extra fieldSet) {
	const missingCost, extraCost = 1 << 12, 1 << 16
	least, wantedFields := math.MaxInt, wanted.fields()
	for _, c := range m.data.patterns() {
		has := c.skeleton.fields()
		lacks, exceeds := wantedFields&^has, has&^wantedFields
		distance := missingCost*bits.OnesCount16(uint16(lacks)) + extraCost*bits.OnesCount16(uint16(exceeds))
		for f := field(0); f < fieldCount && distance <= least; f++ {
			if (has & wantedFields).has(f) {
				difference := wanted[f].position() - c.skeleton[f].position()
				distance += max(difference, -difference)
			}
		}
		// Of two equally good candidates, the one that lacks the smaller units wins.
		if distance < least || distance == least && lacks > missing {
			least, best, missing, extra = distance, c, lacks, exceeds
		}
	}
	return best, missing, extra
}

// assemble starts from the closest candidate and appends others for the fields that it lacks.
func (m matcher) assemble(wanted skeleton) pattern {
	if wanted.fields() == 0 {
		return nil
	}
	best, missing, _ := m.closest(wanted)
	p := m.adjust(best, wanted)
	for missing != 0 {
		if at := slices.IndexFunc(p, func(t token) bool { return t.letter == 's' }); at >= 0 && missing.has(fraction) {
			p = slices.Insert(p, at+1, token{text: m.decimal}, token{letter: 'S', width: int(wanted[fraction].width)})
			missing &^= 1 << fraction
			continue
		}
		next, stillMissing, _ := m.closest(wanted.only(missing))
		if stillMissing == missing {
			break
		}
		smallest := fields[bits.Len16(uint16(missing&^stillMissing))-1]
		name := m.data.bundle.Get("fields/" + smallest.name)
		format := cmp.Or(m.data.get("append", smallest.appendItem), "{0} ({2}: {1})")
		p = parsePattern(format).fill(p, m.adjust(next, wanted), pattern{{text: name}})
		missing = stillMissing
	}
	return p
}

// adjust gives a candidate's fields the wanted letters and widths, except where the locale chose them on purpose.
func (m matcher) adjust(c candidate, wanted skeleton) pattern {
	p := slices.Clone(c.pattern)
	for i := range p {
		t := &p[i]
		f := fieldOf(t.letter)
		if f == noField || !wanted.has(f) {
			continue
		}
		want, offered := wanted[f], c.skeleton[f]
		if want.letter == 'E' {
			want.width = max(want.width, 3)
		}
		isFixed := f == minute || f == second || f == hour && !m.keepHourWidth
		isChosen := c.declared && want.letter != 'c' && want.letter != 'e' &&
			(offered.width == want.width || symbol{t.letter, uint8(t.width)}.isNumeric() != want.isNumeric())
		if !isFixed && !isChosen {
			t.width = int(want.width)
		}
		if f != month && f != weekday && f != year {
			t.letter = want.letter
		}
	}
	return p
}
