package intl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/datetime"
	"github.com/plover-js/plover/intl/internal/locale"
	native "github.com/plover-js/plover/native/temporal"
	"github.com/plover-js/plover/temporal"
)

var dateTimeFormatClass goja.Class

func init() {
	dateTimeFormatClass = goja.Class{
		Name: "DateTimeFormat",
		Construct: serviceConstructor(&dateTimeFormatClass, func(vm *goja.Runtime, locales, opts goja.Value) dateTimeFormat {
			return *createDateTimeFormat(vm, locales, opts, datetime.DateOrTime, native.Zone{})
		}),
		Call: func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
			return callLegacy(vm, &dateTimeFormatClass, call)
		},
		Statics: serviceStatics(),
		Members: dateTimeFormatMembers(),
	}
	registerService(&dateTimeFormatClass)
}

var hourCycleValues = []string{"h11", "h12", "h23", "h24"}

// calendarFallbacks holds the calendars that may be asked for but have no arithmetic of their own.
var calendarFallbacks = map[string]string{"islamic": "islamic-tbla", "islamic-rgsa": "islamic-tbla"}

func isCalendar(name string) bool {
	return datetime.IsCalendar(name) || calendarFallbacks[name] != ""
}

// createDateTimeFormat implements https://tc39.es/proposal-temporal/#sec-createdatetimeformat.
// kind stands for its required and defaults, and ownZone for toLocaleStringTimeZone.
func createDateTimeFormat(vm *goja.Runtime, locales, opts goja.Value, kind datetime.Kind, ownZone native.Zone) *dateTimeFormat {
	requested := canonicalizeLocaleList(vm, locales)
	o := coerceOptionsToObject(vm, opts)
	o.localeMatcher()
	calendar := o.unicodeType("calendar")
	numberingSystem := o.unicodeType("numberingSystem")
	hour12, hasHour12 := o.boolean("hour12")
	hourCycle := o.oneOf("hourCycle", "", hourCycleValues...)
	resolved := resolveLocale(vm, requested,
		extensionKey{key: "ca", option: calendar, supported: func(_, name string) bool { return isCalendar(name) }},
		extensionKey{key: "hc", option: hourCycle, ignoreExtension: hasHour12, supported: func(_, name string) bool {
			return slices.Contains(hourCycleValues, name)
		}},
		numberingSystemKey(numberingSystem),
	)
	usual := datePreferencesOf(vm, resolved.base)
	calendar = cmp.Or(resolved.value("ca"), usual.calendar)
	hourCycle = cmp.Or(resolved.value("hc"), usual.hourCycle)
	if hour12 {
		hourCycle = usual.hourCycle12
	} else if hasHour12 {
		hourCycle = "h23" // no region prefers h24
	}
	f := &dateTimeFormat{locale: resolved.locale, kind: kind, options: datetime.Options{
		Locale:          resolved.base,
		Calendar:        cmp.Or(calendarFallbacks[calendar], calendar),
		NumberingSystem: resolved.numberingSystem(),
		HourCycle:       hourCycle,
		TagHasHourCycle: strings.Contains(resolved.locale, "-hc-"),
	}}
	f.options.Zone = readTimeZone(o, ownZone)
	f.options.Components = readComponents(o)
	// The formats on offer are all that best fit can make, so the basic matcher would choose the same.
	o.oneOf("formatMatcher", "", "basic", "best fit")
	f.options.DateStyle = o.oneOf("dateStyle", "", datetime.Styles...)
	f.options.TimeStyle = o.oneOf("timeStyle", "", datetime.Styles...)
	switch hasDate, hasTime := f.options.DateStyle != "", f.options.TimeStyle != ""; {
	case (hasDate || hasTime) && f.options.Components != datetime.Bag{}:
		panic(vm.NewTypeError("Options dateStyle and timeStyle cannot be used with options for single fields"))
	case hasDate && !kind.HasDate():
		panic(vm.NewTypeError("Option dateStyle cannot be used to format a time alone"))
	case hasTime && !kind.HasTime():
		panic(vm.NewTypeError("Option timeStyle cannot be used to format a date alone"))
	}
	return f
}

// datePreferences holds a locale's defaults.
type datePreferences struct{ calendar, hourCycle, hourCycle12 string }

func datePreferencesOf(vm *goja.Runtime, base string) datePreferences {
	type preferencesKey string
	return cached(vm, preferencesKey(base), func() datePreferences {
		tag := parseTag(vm, base)
		return datePreferences{locale.Calendars(tag)[0], locale.HourCycles(tag)[0], datetime.HourCycle12(base)}
	})
}

func readTimeZone(o options, ownZone native.Zone) *datetime.Zone {
	value := o.get("timeZone")
	if goja.IsUndefined(value) {
		return datetime.ZoneOf(cmp.Or(ownZone, temporal.SystemTimeZone(o.vm)))
	}
	if ownZone != (native.Zone{}) {
		panic(o.vm.NewTypeError("Option timeZone cannot be used with a Temporal.ZonedDateTime, which has its own"))
	}
	id := toString(value)
	zone, ok := datetime.LookupZone(id)
	if !ok {
		panic(o.invalid("timeZone", id, "an IANA time zone or an offset such as +05:30"))
	}
	return zone
}

func readComponents(o options) (bag datetime.Bag) {
	for i := range datetime.Components {
		if c := &datetime.Components[i]; c.Name != "fractionalSecondDigits" {
			bag[i] = o.oneOf(c.Name, "", c.Values...)
		} else if digits := o.number(c.Name, 1, 3, 0); digits != 0 {
			bag[i] = strconv.Itoa(digits)
		}
	}
	return bag
}
