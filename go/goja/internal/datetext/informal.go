package datetext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var monthNames = strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec")

// zoneHours has the names of RFC 5322.
var zoneHours = map[string]int{
	"z": 0, "ut": 0, "utc": 0, "gmt": 0,
	"edt": -4, "est": -5, "cdt": -5, "cst": -6, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8,
}

// informal gathers the parts of a date such as "Sat, 1 Jan 2000 8:00 PM EST", which come in any order.
type informal struct {
	scanner
	Date
	// numbers are those of the date. Their meaning is settled at the end.
	numbers []dateNumber
	hasTime bool
}

type dateNumber struct{ value, digits int }

func parseInformal(text string) (Date, bool) {
	p := informal{scanner: scanner{text}}
	for p.rest != "" {
		if !p.part() {
			return p.Date, false
		}
	}
	ok := p.settle()
	return p.Date, ok
}

// hasBegun reports whether a number has been read. What comes before that may be anything.
func (p *informal) hasBegun() bool { return p.hasTime || len(p.numbers) > 0 }

func isSpace(c rune) bool { return unicode.IsSpace(c) || c == '\uFEFF' }

func isInWord(c rune) bool { return c >= 'A' && !isSpace(c) }

func (p *informal) part() bool {
	c, size := utf8.DecodeRuneInString(p.rest)
	switch {
	case p.sees(digits):
		return p.numeric()
	case isInWord(c):
		return p.word()
	case c == '(':
		p.skipComment()
		return true
	case c == '+' || c == '-':
		return p.signed()
	}
	p.rest = p.rest[size:]
	return c != ')' || !p.hasBegun()
}

func (p *informal) skipComment() {
	for depth := 0; p.rest != ""; {
		if p.accept("(") {
			depth++
		} else if !p.accept(")") {
			p.rest = p.rest[1:]
		} else if depth--; depth == 0 {
			return
		}
	}
}

func (p *informal) numeric() bool {
	value, length := p.number()
	if p.accept(":") {
		return p.clock(value)
	}
	p.numbers = append(p.numbers, dateNumber{value, length})
	p.accept("-")
	return len(p.numbers) <= 3
}

// clock reads what follows an hour and its colon.
func (p *informal) clock(hour int) bool {
	if p.hasTime {
		return false
	}
	p.Hour, p.hasTime = hour, true
	if p.Minute, _ = p.number(); p.accept(":") {
		if p.Second, _ = p.number(); p.accept(".") && !p.fraction(&p.Millisecond) {
			return false
		} else if p.accept(":") {
			p.Millisecond, _ = p.number()
			return p.Millisecond < 1000
		}
	}
	next, _ := utf8.DecodeRuneInString(p.rest)
	return p.rest == "" || isSpace(next) || p.sees("Zz+-")
}

func (p *informal) word() bool {
	rest := strings.TrimLeftFunc(p.rest, isInWord)
	word := strings.ToLower(p.rest[:len(p.rest)-len(rest)])
	p.rest = rest
	if month := slices.Index(monthNames, word[:min(len(word), 3)]); month >= 0 {
		p.Month = month + 1
		p.accept("-")
		return true
	}
	if hours, ok := zoneHours[word]; ok && p.hasBegun() {
		p.Offset, p.HasOffset = hours*60, true
		return true
	}
	if (word == "am" || word == "pm") && p.hasTime && p.Hour <= 12 {
		if p.Hour %= 12; word == "pm" {
			p.Hour += 12
		}
		return true
	}
	return !p.hasBegun() && !p.sees(digits)
}

// signed reads an offset, or the negative year that toString can give.
func (p *informal) signed() bool {
	sign := p.sign()
	if !p.hasTime && (!p.HasOffset || p.Offset != 0) {
		ahead := p.scanner
		if year, length := ahead.number(); sign < 0 && length >= 4 && p.Month != 0 && len(p.numbers) == 1 {
			p.scanner, p.numbers = ahead, append(p.numbers, dateNumber{-year, length})
			return true
		}
		return !p.hasBegun()
	}
	hours, length := p.number()
	minutes := 0
	if p.accept(":") {
		minutes, _ = p.number()
	} else if length > 2 {
		hours, minutes = hours/100, hours%100
	}
	p.Offset, p.HasOffset = sign*(min(hours, 100)*60+minutes), true
	return length > 0 && length <= 4 && minutes < 60
}

// settle takes the numbers as month, day and year, unless the first cannot be a day. Those left out are 1.
func (p *informal) settle() bool {
	if len(p.numbers) == 0 {
		return false
	}
	n := append(p.numbers, dateNumber{1, 1}, dateNumber{1, 1})
	year, named := n[0], p.Month != 0
	switch yearFirst := !isDay(n[0].value); {
	case named && yearFirst:
		p.Day = n[1].value
	case named:
		p.Day, year = n[0].value, n[1]
	case yearFirst || n[0].digits >= 4:
		p.Month, p.Day = n[1].value, n[2].value
	default:
		p.Month, p.Day, year = n[0].value, n[1].value, n[2]
	}
	switch p.Year = year.value; {
	case year.digits >= 4 || p.Year >= 100:
	case p.Year < 50:
		p.Year += 2000
	default:
		p.Year += 1900
	}
	return true
}
