// Package datetime formats dates, times and ranges of them from CLDR's patterns, as
// Intl.DateTimeFormat needs: https://unicode.org/reports/tr35/tr35-dates.html.
// Where that standard leaves a choice, it chooses as ICU does, so that output matches Node's.
package datetime

import (
	"github.com/plover-js/plover/intl/internal/number"
	"github.com/plover-js/plover/intl/internal/parts"
)

// Options are resolved: each has a supported value.
type Options struct {
	Locale          string // an available locale
	Calendar        string // one of Calendars
	NumberingSystem string
	HourCycle       string // "h11", "h12", "h23" or "h24"
	// TagHasHourCycle is true if HourCycle came from a -u-hc keyword, not from an option or by default.
	TagHasHourCycle bool
	Zone            *Zone

	// Either the styles or the components are empty.
	DateStyle, TimeStyle string
	Components           Bag
}

var hourLetters = map[string]byte{"h11": 'K', "h12": 'h', "h23": 'H', "h24": 'k'}

// Formatter formats one kind of value. It is not safe for concurrent use.
type Formatter struct {
	options Options
	data    *calendarData
	pattern pattern
	printer printer
	ranges  [fieldCount]*rangePrinter // by largest difference, made when needed
	moment  moment                    // scratch space, like buffer
	buffer  []byte
}

// New returns a formatter for values of a kind, or nil if the options ask for nothing that such values have.
func New(options Options, kind Kind) *Formatter {
	if kind.IsPlain() {
		options.Zone = utc()
	}
	f := &Formatter{options: options, data: loadCalendar(options.Locale, options.Calendar)}
	if options.DateStyle == "" && options.TimeStyle == "" {
		if wanted, ok := options.Components.skeleton().forKind(kind); ok {
			f.pattern = f.bestPattern(wanted, true)
		}
	} else if options.DateStyle != "" && kind.HasDate() || options.TimeStyle != "" && kind.HasTime() {
		// https://tc39.es/proposal-temporal/#sec-adjustdatetimestyleformat
		f.pattern = f.stylePattern()
		if shown, allowed := f.pattern.skeleton(), kinds[kind].allowed; shown.fields()&^allowed != 0 {
			f.pattern = f.bestPattern(shown.only(allowed), true)
		}
	}
	if f.pattern == nil {
		return nil
	}
	f.printer = f.compile(f.pattern)
	return f
}

func (f *Formatter) bestPattern(wanted skeleton, keepHourWidth bool) pattern {
	letter := hourLetters[f.options.HourCycle]
	if wanted.has(hour) {
		wanted[hour].letter = letter
	}
	if f.hasCyclicYears() {
		wanted[era] = symbol{} // these calendars have none
	}
	m := matcher{data: f.data, keepHourWidth: keepHourWidth}
	if wanted.has(fraction) {
		m.decimal = number.DecimalSeparator(f.options.Locale, f.options.NumberingSystem)
	}
	return m.bestPattern(wanted).withLetter(hour, letter)
}

var timeSkeletons = map[string]string{"full": "Hmmsszzzz", "long": "Hmmssz", "medium": "Hmmss", "short": "Hmm"}

// stylePattern implements https://tc39.es/ecma402/#sec-date-time-style-format.
func (f *Formatter) stylePattern() pattern {
	date := parsePattern(f.data.get("styles", "date/"+f.options.DateStyle))
	time := parsePattern(f.data.get("styles", "time/"+f.options.TimeStyle))
	if time == nil {
		return date
	}
	if f.options.TagHasHourCycle {
		time = f.bestPattern(parseSkeleton(timeSkeletons[f.options.TimeStyle]), false)
	}
	p := time
	if date != nil {
		p = f.data.join("at/"+f.options.DateStyle, date, time)
	}
	if shown := p.skeleton(); shown[hour].letter != hourLetters[f.options.HourCycle] {
		shown[dayPeriod] = symbol{}
		return f.bestPattern(shown, true)
	}
	return p
}

// Components returns the fields that the formatter shows, which may differ from those asked for.
// As in V8, an era that the calendar adds unasked is not among them.
func (f *Formatter) Components() Bag {
	shown := f.pattern.skeleton()
	if !f.options.Components.skeleton().has(era) {
		shown[era] = symbol{}
	}
	return shown.bag()
}

// ShowsHour reports whether the hour cycle matters to the formatter.
func (f *Formatter) ShowsHour() bool { return f.pattern.has(hour) }

// Format formats milliseconds since the epoch. A plain value is given as if it were in UTC.
func (f *Formatter) Format(epochMs int64) string {
	f.moment = f.momentAt(epochMs)
	f.buffer = f.printer.append(f.buffer[:0], &f.moment)
	return string(f.buffer)
}

// Parts is Format with the text split into fields.
func (f *Formatter) Parts(epochMs int64) []parts.Part {
	f.moment = f.momentAt(epochMs)
	return f.printer.appendParts(make([]parts.Part, 0, len(f.printer)), &f.moment)
}

func (f *Formatter) momentAt(epochMs int64) moment {
	return newMoment(f.options.Calendar, f.options.Zone, epochMs)
}
