package datetime

import "strings"

// Styles holds the values of dateStyle and timeStyle.
var Styles = []string{"full", "long", "medium", "short"}

// Component is a row of https://tc39.es/ecma402/#table-datetimeformat-components.
type Component struct {
	Name    string
	Values  []string
	field   field
	symbols []symbol // one for each value
}

func component(name string, f field, values, symbols string) Component {
	c := Component{Name: name, Values: strings.Fields(values), field: f}
	for text := range strings.FieldsSeq(symbols) {
		c.symbols = append(c.symbols, symbol{text[0], uint8(len(text))})
	}
	return c
}

// Components lists the options that ask for a field, in the order in which they are read.
var Components = [fieldCount]Component{
	component("weekday", weekday, "narrow short long", "EEEEE EEE EEEE"),
	component("era", era, "narrow short long", "GGGGG GGG GGGG"),
	component("year", year, "2-digit numeric", "yy y"),
	component("month", month, "2-digit numeric narrow short long", "MM M MMMMM MMM MMMM"),
	component("day", day, "2-digit numeric", "dd d"),
	component("dayPeriod", dayPeriod, "narrow short long", "BBBBB B BBBB"),
	component("hour", hour, "2-digit numeric", "HH H"),
	component("minute", minute, "2-digit numeric", "mm m"),
	component("second", second, "2-digit numeric", "ss s"),
	component("fractionalSecondDigits", fraction, "1 2 3", "S SS SSS"),
	component("timeZoneName", zone, "short long shortOffset longOffset shortGeneric longGeneric", "z zzzz O OOOO v vvvv"),
}

// Bag holds a value, or "", for each of Components.
type Bag [fieldCount]string

func (b Bag) skeleton() (s skeleton) {
	for i, c := range Components {
		for j, value := range c.Values {
			if b[i] == value {
				s[c.field] = c.symbols[j]
			}
		}
	}
	return s
}

// bag describes a skeleton in the options' terms.
func (s skeleton) bag() (b Bag) {
	for i, c := range Components {
		shown := s[c.field]
		if shown.letter == 0 || shown.letter == 'a' {
			continue
		}
		if c.field != zone {
			shown.letter = c.symbols[0].letter
		}
		if c.field == year && shown.width != 2 {
			shown.width = 1
		}
		for j, symbol := range c.symbols {
			if symbol.letter == shown.letter && symbol.position() == shown.position() {
				b[i] = c.Values[j]
			}
		}
	}
	return b
}

// Kind is a kind of value, or what a toLocale* method shows of one.
type Kind int

// The first four take a time value. DateOrTime is what the Intl.DateTimeFormat constructor makes.
const (
	DateOrTime Kind = iota
	DateOnly
	TimeOnly
	DateAndTime // also for a Temporal.Instant
	ZonedDateTime
	PlainDateTime
	PlainDate
	PlainYearMonth
	PlainMonthDay
	PlainTime
	KindCount
)

// IsPlain reports whether values of a kind are wall-clock readings, which no zone changes.
func (k Kind) IsPlain() bool { return k >= PlainDateTime }

const (
	yearMonthDay     fieldSet = 1<<year | 1<<month | 1<<day
	hourMinuteSecond fieldSet = 1<<hour | 1<<minute | 1<<second
	anyDate                   = dateFields &^ (1 << era)
	anyTime                   = timeFields &^ (1 << zone)
)

// kinds holds the arguments of https://tc39.es/proposal-temporal/#sec-getdatetimeformat for each kind.
var kinds = [KindCount]struct{ required, defaults, allowed fieldSet }{
	DateOrTime:     {anyDate | anyTime, yearMonthDay, allFields},
	DateOnly:       {anyDate, yearMonthDay, allFields},
	TimeOnly:       {anyTime, hourMinuteSecond, allFields},
	DateAndTime:    {anyDate | anyTime, yearMonthDay | hourMinuteSecond, allFields},
	ZonedDateTime:  {anyDate | anyTime, yearMonthDay | hourMinuteSecond | 1<<zone, allFields},
	PlainDateTime:  {anyDate | anyTime, yearMonthDay | hourMinuteSecond, dateFields | anyTime},
	PlainDate:      {anyDate, yearMonthDay, dateFields},
	PlainYearMonth: {1<<year | 1<<month, 1<<year | 1<<month, 1<<era | 1<<year | 1<<month},
	PlainMonthDay:  {1<<month | 1<<day, 1<<month | 1<<day, 1<<month | 1<<day},
	PlainTime:      {anyTime, hourMinuteSecond, anyTime},
}

// HasDate reports whether a dateStyle applies to the kind.
func (k Kind) HasDate() bool { return kinds[k].required&anyDate != 0 }

// HasTime reports whether a timeStyle applies to the kind.
func (k Kind) HasTime() bool { return kinds[k].required&anyTime != 0 }

// forKind keeps the fields that a kind has and adds its defaults if none is left. It reports
// false if fields were asked for and a plain value has none of them.
func (s skeleton) forKind(k Kind) (skeleton, bool) {
	asked, kind := s.fields(), kinds[k]
	s = s.only(kind.allowed)
	if asked&kind.required != 0 {
		return s, true
	}
	for f := range fieldCount {
		if kind.defaults.has(f) && !s.has(f) {
			s[f] = symbol{fields[f].letters[0], 1}
		}
	}
	return s, !k.IsPlain() || asked&(anyDate|anyTime) == 0
}
