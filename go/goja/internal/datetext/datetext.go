// Package datetext reads the text that Date.parse accepts: the standard's format, and the informal
// ones that the web relies on.
package datetext

import "strings"

// A Date has possible fields, except that a day up to 31 may run into the next month, as in Node.
type Date struct {
	Year, Month, Day                  int
	Hour, Minute, Second, Millisecond int
	// Offset is in minutes east of UTC. Without one, the time is local.
	Offset    int
	HasOffset bool
}

// Parse reports whether text is a date.
func Parse(text string) (Date, bool) {
	d, outcome := parseStandard(text)
	if outcome == notStandard {
		var ok bool
		if d, ok = parseInformal(text); !ok {
			return d, false
		}
	}
	return d, outcome != malformed && d.isPossible()
}

func isDay(n int) bool { return 1 <= n && n <= 31 }

func (d *Date) isPossible() bool {
	isMidnight := d.Hour == 24 && d.Minute == 0 && d.Second == 0 && d.Millisecond == 0
	return 1 <= d.Month && d.Month <= 12 && isDay(d.Day) && (d.Hour < 24 || isMidnight) && d.Minute < 60 && d.Second < 60
}

// scanner is the text that is left.
type scanner struct{ rest string }

// accept steps over the next byte if it is one of those given.
func (s *scanner) accept(anyOf string) bool {
	found := s.sees(anyOf)
	if found {
		s.rest = s.rest[1:]
	}
	return found
}

func (s *scanner) sees(anyOf string) bool {
	return s.rest != "" && strings.IndexByte(anyOf, s.rest[0]) >= 0
}

const digits = "0123456789"

// number reads a run of digits, which may be empty. A value too large for any field stays so.
func (s *scanner) number() (value, length int) {
	for ; length < len(s.rest) && s.rest[length]-'0' < 10; length++ {
		value = min(value, 1e8)*10 + int(s.rest[length]-'0')
	}
	s.rest = s.rest[length:]
	return value, length
}

// field reads a number of exactly this many digits.
func (s *scanner) field(into *int, length int) bool {
	value, found := s.number()
	*into = value
	return found == length
}

// fraction reads the digits after a point, as milliseconds.
func (s *scanner) fraction(into *int) bool {
	text := s.rest
	_, length := s.number()
	*into, _ = (&scanner{(text[:min(length, 3)] + "000")[:3]}).number()
	return length > 0
}

// sign reads 1 or -1, or 0 if there is none.
func (s *scanner) sign() int {
	switch {
	case s.accept("+"):
		return 1
	case s.accept("-"):
		return -1
	}
	return 0
}

type outcome int

const (
	standard outcome = iota
	// malformed text has a T after a standard date, and so is meant as nothing else.
	malformed
	notStandard
)

// parseStandard reads https://tc39.es/ecma262/#sec-date-time-string-format.
func parseStandard(text string) (Date, outcome) {
	s, d := scanner{text}, Date{Month: 1, Day: 1}
	sign, yearDigits := s.sign(), 4
	if sign != 0 {
		yearDigits = 6
	}
	if !s.field(&d.Year, yearDigits) || s.accept("-") && (!s.field(&d.Month, 2) || s.accept("-") && !s.field(&d.Day, 2)) {
		return d, notStandard
	}
	if sign < 0 {
		if d.Year = -d.Year; d.Year == 0 {
			return d, malformed
		}
	}
	switch {
	case s.rest == "":
		d.HasOffset = true
	case !s.accept("Tt"):
		return d, notStandard
	case !s.standardTime(&d) || s.rest != "":
		return d, malformed
	}
	return d, standard
}

func (s *scanner) standardTime(d *Date) bool {
	if !s.field(&d.Hour, 2) || !s.accept(":") || !s.field(&d.Minute, 2) ||
		s.accept(":") && (!s.field(&d.Second, 2) || s.accept(".") && !s.fraction(&d.Millisecond)) {
		return false
	}
	sign := s.sign()
	if sign == 0 {
		d.HasOffset = s.accept("Zz")
		return true
	}
	hours, length := s.number()
	minutes := hours % 100
	if length == 4 {
		hours /= 100
	} else if length != 2 || !s.accept(":") || !s.field(&minutes, 2) {
		return false
	}
	d.Offset, d.HasOffset = sign*(hours*60+minutes), true
	return hours < 24 && minutes < 60
}
