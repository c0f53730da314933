package datetime

import "strings"

// field is what a pattern letter shows. Larger units come first.
type field int

const (
	era field = iota
	year
	month
	weekday
	day
	dayPeriod
	hour
	minute
	second
	fraction
	zone
	fieldCount
	noField = fieldCount
)

// fields holds each field's pattern letters, its part type, and its names in CLDR's appendItems and dateFields.
var fields = [fieldCount]struct{ letters, part, appendItem, name string }{
	era:       {"G", "era", "Era", "era"},
	year:      {"yYurU", "year", "Year", "year"},
	month:     {"ML", "month", "Month", "month"},
	weekday:   {"Eec", "weekday", "Day-Of-Week", "weekday"},
	day:       {"d", "day", "Day", "day"},
	dayPeriod: {"abB", "dayPeriod", "", "dayperiod"},
	hour:      {"hKHk", "hour", "Hour", "hour"},
	minute:    {"m", "minute", "Minute", "minute"},
	second:    {"s", "second", "Second", "second"},
	fraction:  {"S", "fractionalSecond", "Second", "second"},
	zone:      {"zOZv", "timeZoneName", "Timezone", "zone"},
}

var fieldsByLetter = func() (table [256]field) {
	for letter := range table {
		table[letter] = noField
	}
	for f := range fieldCount {
		for _, letter := range fields[f].letters {
			table[letter] = f
		}
	}
	return table
}()

func fieldOf(letter byte) field { return fieldsByLetter[letter] }

// fieldSet has one bit for each field.
type fieldSet uint16

const (
	dateFields fieldSet = 1<<dayPeriod - 1
	allFields  fieldSet = 1<<fieldCount - 1
	timeFields          = allFields &^ dateFields
)

func (s fieldSet) has(f field) bool { return s&(1<<f) != 0 }

// symbol is a field's letter and how often it is repeated. The zero symbol is an absent field.
type symbol struct {
	letter byte
	width  uint8
}

// skeleton is a pattern without its order and punctuation.
type skeleton [fieldCount]symbol

func parseSkeleton(text string) skeleton { return parsePattern(text).skeleton() }

func (p pattern) skeleton() (s skeleton) {
	for _, t := range p {
		if f := fieldOf(t.letter); f != noField {
			s[f] = symbol{t.letter, uint8(t.width)}
		}
	}
	return s
}

func (s skeleton) has(f field) bool { return s[f].letter != 0 }

func (s skeleton) fields() (set fieldSet) {
	for f := range fieldCount {
		if s.has(f) {
			set |= 1 << f
		}
	}
	return set
}

func (s skeleton) only(set fieldSet) skeleton {
	for f := range fieldCount {
		if !set.has(f) {
			s[f] = symbol{}
		}
	}
	return s
}

// completed adds what the other fields imply: a twelve-hour clock has a day period and no other
// clock has, and a fraction after minutes needs seconds.
func (s skeleton) completed() skeleton {
	if s.has(minute) && s.has(fraction) && !s.has(second) {
		s[second] = symbol{'s', 1}
	}
	if s.has(hour) && !isTwelveHour(s[hour].letter) {
		s[dayPeriod] = symbol{}
	} else if s.has(hour) && !s.has(dayPeriod) {
		s[dayPeriod] = symbol{'a', 1}
	}
	return s
}

func isTwelveHour(letter byte) bool { return letter == 'h' || letter == 'K' }

func (s symbol) isNumeric() bool {
	return strings.IndexByte("yYurdhKHkmsS", s.letter) >= 0 || s.width <= 2 && strings.IndexByte("MLec", s.letter) >= 0
}

// letterRanks says how far each letter is from its field's usual one.
var letterRanks = [256]int{
	'Y': 1, 'u': 2, 'r': 3, 'L': 1, 'e': 1, 'c': 2, 'b': 1, 'B': 3, 'K': 1, 'H': 10, 'k': 11, 'O': 1, 'Z': 1, 'v': 2,
}

// position places a symbol on a line on which widths lie close together, letters further apart,
// and numbers far from text: https://unicode.org/reports/tr35/tr35-dates.html#Matching_Skeletons.
func (s symbol) position() int {
	const textToNumber, betweenLetters = 256, 16
	offset := textToNumber + betweenLetters*letterRanks[s.letter]
	if s.isNumeric() {
		return offset + int(s.width)
	}
	// Text grows from narrow through short and abbreviated to wide.
	return -offset - [...]int{1: 3, 2: 3, 3: 3, 4: 4, 5: 1, 6: 2}[min(s.width, 6)]
}

// base drops the differences of width that do not change a symbol's kind.
func (s skeleton) base() skeleton {
	for f, symbol := range s {
		if symbol.isNumeric() || symbol.letter != 0 && symbol.width <= 3 && strings.IndexByte("MLec", symbol.letter) < 0 {
			s[f].width = 1
		}
	}
	return s
}
