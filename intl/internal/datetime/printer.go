package datetime

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/number"
	"github.com/plover-js/plover/intl/internal/parts"
)

// printFunc appends one field of a moment.
type printFunc func(out []byte, m *moment) []byte

// step prints one part.
type step struct {
	part    string
	literal string
	print   printFunc // nil for a literal
}

// printer is a pattern with its names and digits looked up.
type printer []step

func (p printer) append(out []byte, m *moment) []byte {
	for i := range p {
		if s := &p[i]; s.print == nil {
			out = append(out, s.literal...)
		} else {
			out = s.print(out, m)
		}
	}
	return out
}

func (p printer) appendParts(list []parts.Part, m *moment) []parts.Part {
	var text []byte
	for i, s := range p {
		text = p[i:i+1].append(text[:0], m)
		if last := len(list) - 1; last >= 0 && s.print == nil && list[last].Type == parts.Literal {
			list[last].Value += s.literal
		} else {
			list = append(list, parts.Part{Type: s.part, Value: string(text)})
		}
	}
	return list
}

func (f *Formatter) compile(p pattern) (out printer) {
	// Japanese calls the first year of an era 元年 wherever it writes 年.
	gannen := f.options.Calendar == "japanese" && strings.HasPrefix(f.options.Locale+"-", "ja-") &&
		slices.ContainsFunc(p, func(t token) bool { return strings.Contains(t.text, "年") })
	for _, t := range p {
		if t.letter == 0 {
			out = append(out, step{part: parts.Literal, literal: t.text})
			continue
		}
		field := fieldOf(t.letter)
		if field == noField {
			continue
		}
		if gannen && t.letter == 'y' {
			t.text = "jpanyear"
		}
		part := fields[field].part
		if t.letter == 'r' {
			part = "relatedYear"
		} else if t.letter == 'U' && f.hasCyclicYears() {
			part = "yearName"
		}
		out = append(out, step{part: part, print: f.compileField(t, p)})
	}
	return out
}

func (f *Formatter) hasCyclicYears() bool {
	return f.options.Calendar == "chinese" || f.options.Calendar == "dangi"
}

func (f *Formatter) compileField(t token, whole pattern) printFunc {
	n := f.numerals(t.text)
	numeric := func(value func(*moment) int) printFunc {
		return func(out []byte, m *moment) []byte { return n.append(out, value(m), t.width) }
	}
	switch fieldOf(t.letter) {
	case era:
		names := f.data.eraNames(t.width)
		return func(out []byte, m *moment) []byte {
			return append(out, cmp.Or(names[m.Era], strings.ToUpper(m.Era))...)
		}
	case year:
		return f.compileYear(t, n)
	case month:
		return f.compileMonth(t, n)
	case weekday:
		names := splitList(f.data.bundle.Get("days/" + nameKey(t)))
		return func(out []byte, m *moment) []byte { return append(out, names[m.weekday]...) }
	case day:
		return numeric(func(m *moment) int { return m.Day })
	case dayPeriod:
		return f.compileDayPeriod(t, whole)
	case hour:
		length, first := 24, 0
		if isTwelveHour(t.letter) {
			length = 12
		}
		if t.letter == 'h' || t.letter == 'k' {
			first = 1
		}
		return numeric(func(m *moment) int { return (m.hour()+length-first)%length + first })
	case minute:
		return numeric((*moment).minute)
	case second:
		return numeric((*moment).second)
	case fraction:
		unit := [...]int{1: 100, 2: 10, 3: 1}[t.width]
		return numeric(func(m *moment) int { return m.msOfDay % msPerSecond / unit })
	}
	return newZoneNamer(f.options.Locale, f.options.Zone, n).compile(t)
}

// nameKey returns the context and width of a month's or weekday's names.
func nameKey(t token) string {
	if t.letter == 'L' || t.letter == 'c' {
		return "stand-alone/" + nameWidth(t.width)
	}
	return "format/" + nameWidth(t.width)
}

func (f *Formatter) compileYear(t token, n numerals) printFunc {
	cyclic := f.hasCyclicYears() && t.letter != 'r'
	if cyclic && t.letter == 'U' {
		names := splitList(f.data.get("months", "years"))
		return func(out []byte, m *moment) []byte { return append(out, names[m.yearOfCycle()-1]...) }
	}
	return func(out []byte, m *moment) []byte {
		value := m.Year
		if cyclic {
			value = m.yearOfCycle()
		}
		if t.text == "hebr" && value/1000 == 5 {
			value %= 1000 // the present millennium goes unsaid
		}
		if t.width == 2 && t.letter != 'r' {
			value = max(value, -value) % 100
		}
		return n.append(out, value, t.width)
	}
}

func (f *Formatter) compileMonth(t token, n numerals) printFunc {
	names, leap := splitList(f.data.get("months", nameKey(t))), f.data.get("months", "leap/"+nameKey(t))
	isHebrew := f.options.Calendar == "hebrew"
	if t.width <= 2 {
		leap = f.data.get("months", "leap/numeric")
	}
	plain := func(out []byte, m *moment) []byte {
		switch {
		case t.width <= 2 && isHebrew:
			return n.append(out, m.OrdinalMonth, t.width)
		case t.width <= 2:
			return n.append(out, m.Month, t.width)
		case isHebrew:
			return append(out, names[hebrewMonthIndex(m)]...)
		}
		return append(out, names[m.Month-1]...)
	}
	if leap == "" {
		return plain
	}
	return func(out []byte, m *moment) []byte {
		if m.LeapMonth {
			return append(out, cldr.Fill(leap, string(plain(nil, m)))...)
		}
		return plain(out, m)
	}
}

// hebrewMonthIndex finds a month in CLDR's list, which has Adar I sixth, Adar seventh and Adar II last.
func hebrewMonthIndex(m *moment) int {
	const adar, adarII = 6, 13
	switch {
	case m.Month == adar && m.MonthsInYear == 13:
		return adarII
	case m.Month >= adar || m.LeapMonth:
		return m.Month
	}
	return m.Month - 1
}

// compileDayPeriod never says "midnight", which does not tell the start of a day from its end.
func (f *Formatter) compileDayPeriod(t token, whole pattern) printFunc {
	name := func(period string) string {
		return strings.ReplaceAll(f.data.bundle.Get("periods/"+nameWidth(t.width)+"/"+period), "\u202f", " ")
	}
	halves := [2]string{name("am"), name("pm")}
	if t.letter == 'a' {
		return func(out []byte, m *moment) []byte { return append(out, halves[m.hour()/12]...) }
	}
	rules := splitList(f.data.bundle.Get("periods/rules"))
	var byHour [24]string
	for h := range byHour {
		if t.letter == 'B' && rules != nil {
			byHour[h] = name(rules[h])
		}
		byHour[h] = cmp.Or(byHour[h], halves[h/12])
	}
	noon := byHour[12]
	if slices.Contains(rules, "noon") {
		noon = cmp.Or(name("noon"), noon)
	}
	showsMinute, showsSecond := whole.has(minute), whole.has(second)
	return func(out []byte, m *moment) []byte {
		if m.hour() == 12 && (!showsMinute || m.minute() == 0) && (!showsSecond || m.second() == 0) {
			return append(out, noon...)
		}
		return append(out, byHour[m.hour()]...)
	}
}

// numerals writes integers. The zero value uses Latin digits.
type numerals struct {
	digits  *[10]string
	spelled []string // of an algorithmic system, from 1
}

func (f *Formatter) numerals(override string) numerals {
	system := cmp.Or(override, f.options.NumberingSystem)
	if system == "latn" {
		return numerals{}
	}
	if digits, ok := number.Digits(system); ok {
		return numerals{digits: digits}
	}
	return numerals{spelled: splitList(f.data.bundle.Get("numerals/" + system))}
}

func (n numerals) append(out []byte, value, width int) []byte {
	if 1 <= value && value <= len(n.spelled) {
		return append(out, n.spelled[value-1]...)
	}
	if value < 0 {
		out, value = append(out, '-'), -value
	}
	var buffer [20]byte
	latin := strconv.AppendInt(buffer[:0], int64(value), 10)
	for i := min(len(latin)-width, 0); i < len(latin); i++ {
		digit := byte('0')
		if i >= 0 {
			digit = latin[i]
		}
		if n.digits == nil {
			out = append(out, digit)
		} else {
			out = append(out, n.digits[digit-'0']...)
		}
	}
	return out
}
