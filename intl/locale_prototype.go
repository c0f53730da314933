package intl

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/collation"
	"github.com/plover-js/plover/intl/internal/datetime"
	"github.com/plover-js/plover/intl/internal/langtag"
	"github.com/plover-js/plover/intl/internal/locale"
	"github.com/plover-js/plover/intl/internal/number"
)

var localeClass goja.Class

func init() {
	localeClass = goja.Class{Name: "Locale", Length: 1, Construct: constructLocale, Members: []goja.Member{
		goja.ToStringTag("Intl.Locale"),
		subtagGetter("baseName", langtag.Tag.BaseName),
		subtagGetter("language", func(t langtag.Tag) string { return t.Language }),
		subtagGetter("script", func(t langtag.Tag) string { return t.Script }),
		subtagGetter("region", func(t langtag.Tag) string { return t.Region }),
		subtagGetter("variants", func(t langtag.Tag) string { return strings.Join(t.Variants, "-") }),
		keywordGetter("calendar", "ca"),
		keywordGetter("caseFirst", "kf"),
		keywordGetter("collation", "co"),
		keywordGetter("firstDayOfWeek", "fw"),
		keywordGetter("hourCycle", "hc"),
		keywordGetter("numberingSystem", "nu"),
		goja.SlotGetter("numeric", func(_ *goja.Runtime, this *localeSlot) goja.Value {
			value, present := this.Keyword("kn")
			return goja.BoolValue(present && value == "")
		}),
		likelySubtagsMethod("maximize", locale.Maximize),
		likelySubtagsMethod("minimize", locale.Minimize),
		goja.SlotMethod("toString", 0, func(_ *goja.Runtime, this *localeSlot, _ goja.FunctionCall) goja.Value {
			return goja.StringValue(this.String())
		}),
		preferencesMethod("getCalendars", "ca", calendarsOfLocale),
		preferencesMethod("getCollations", "co", collationsOfLocale),
		preferencesMethod("getHourCycles", "hc", locale.HourCycles),
		preferencesMethod("getNumberingSystems", "nu", numberingSystemsOfLocale),
		goja.SlotMethod("getTimeZones", 0, localeGetTimeZones),
		goja.SlotMethod("getTextInfo", 0, localeGetTextInfo),
		goja.SlotMethod("getWeekInfo", 0, localeGetWeekInfo),
	}}
	registerService(&localeClass)
}

func stringOrUndefined(s string) goja.Value {
	if s == "" {
		return goja.Undefined()
	}
	return goja.StringValue(s)
}

func subtagGetter(name string, subtag func(langtag.Tag) string) goja.Member {
	return goja.SlotGetter(name, func(_ *goja.Runtime, this *localeSlot) goja.Value {
		return stringOrUndefined(subtag(this.Tag))
	})
}

func keywordGetter(name, key string) goja.Member {
	return goja.SlotGetter(name, func(_ *goja.Runtime, this *localeSlot) goja.Value {
		if value, present := this.Keyword(key); present {
			return goja.StringValue(value)
		}
		return goja.Undefined()
	})
}

func likelySubtagsMethod(name string, change func(langtag.Tag) langtag.Tag) goja.Member {
	return goja.SlotMethod(name, 0, func(vm *goja.Runtime, this *localeSlot, _ goja.FunctionCall) goja.Value {
		return goja.NewSlotObject(vm, localeClass.Prototype(vm), localeSlot{change(this.Tag)})
	})
}

// preferencesMethod describes a method that lists a locale's usual values for a key, unless its tag names one.
func preferencesMethod(name, key string, usual func(langtag.Tag) []string) goja.Member {
	return goja.SlotMethod(name, 0, func(vm *goja.Runtime, this *localeSlot, _ goja.FunctionCall) goja.Value {
		if value, present := this.Keyword(key); present {
			return stringArray(vm, []string{value})
		}
		return stringArray(vm, usual(this.Tag))
	})
}

// calendarsOfLocale implements https://tc39.es/ecma402/#sec-calendarsoflocale.
func calendarsOfLocale(tag langtag.Tag) []string {
	return slices.DeleteFunc(locale.Calendars(tag), func(calendar string) bool {
		return !datetime.IsCalendar(calendar)
	})
}

// collationsOfLocale implements https://tc39.es/ecma402/#sec-collationsoflocale.
func collationsOfLocale(tag langtag.Tag) []string {
	match, ok := locale.Match(tag.BaseName())
	if !ok {
		return []string{"emoji", "eor"}
	}
	return collation.Of(match)
}

// numberingSystemsOfLocale implements https://tc39.es/ecma402/#sec-numberingsystemsoflocale.
func numberingSystemsOfLocale(tag langtag.Tag) []string {
	return []string{number.DefaultSystem(cldr.Resolve(tag.BaseName()))}
}

func localeGetTimeZones(vm *goja.Runtime, this *localeSlot, _ goja.FunctionCall) goja.Value {
	if this.Region == "" {
		return goja.Undefined()
	}
	return stringArray(vm, locale.TimeZones(this.Region))
}

func localeGetTextInfo(vm *goja.Runtime, this *localeSlot, _ goja.FunctionCall) goja.Value {
	info := newRecord(vm)
	info.set("direction", stringOrUndefined(locale.Direction(this.Tag)))
	return info.object
}

func localeGetWeekInfo(vm *goja.Runtime, this *localeSlot, _ goja.FunctionCall) goja.Value {
	firstDay, weekend := locale.Week(this.Tag)
	info := newRecord(vm)
	info.set("firstDay", firstDay)
	info.set("weekend", arrayOf(vm, weekend, func(day int) goja.Value { return goja.IntValue(int64(day)) }))
	return info.object
}
