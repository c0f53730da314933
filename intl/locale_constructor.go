package intl

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/langtag"
	"github.com/plover-js/plover/intl/internal/locale"
)

// localeSlot is the state of an Intl.Locale: a canonical tag.
type localeSlot struct{ langtag.Tag }

// constructLocale implements https://tc39.es/ecma402/#sec-Intl.Locale.
func constructLocale(vm *goja.Runtime, call goja.FunctionCall, newTarget *goja.Object) *goja.Object {
	prototype := localeClass.PrototypeFor(vm, newTarget)
	var text string
	source := call.Argument(0)
	if other := goja.SlotOf[localeSlot](source); other != nil {
		text = other.String()
	} else if _, isObject := source.(*goja.Object); isObject || goja.IsString(source) {
		text = toString(source)
	} else {
		panic(vm.NewTypeError("A locale must be a string or an object"))
	}
	o := coerceOptionsToObject(vm, call.Argument(1))
	tag := updateLanguageID(locale.Canonicalize(parseTag(vm, text)), o)

	override := func(key, value string) {
		if value != "" {
			tag = tag.WithKeyword(key, value)
		}
	}
	override("ca", o.unicodeType("calendar"))
	override("co", o.unicodeType("collation"))
	override("fw", weekdayToUValue(o.matching("firstDayOfWeek", func(day string) bool {
		return langtag.IsType(weekdayToUValue(day))
	}, "a weekday's name or a number from 0 to 7")))
	override("hc", o.oneOf("hourCycle", "", "h11", "h12", "h23", "h24"))
	override("kf", o.oneOf("caseFirst", "", "upper", "lower", "false"))
	if numeric, present := o.boolean("numeric"); present {
		override("kn", goja.BoolValue(numeric).String())
	}
	override("nu", o.unicodeType("numberingSystem"))
	return goja.NewSlotObject(vm, prototype, localeSlot{locale.Canonicalize(tag)})
}

// updateLanguageID implements https://tc39.es/ecma402/#sec-updatelanguageid.
func updateLanguageID(tag langtag.Tag, o options) langtag.Tag {
	base := tag.Base()
	if language := o.matching("language", langtag.IsLanguage, "a language subtag"); language != "" {
		base.Language = language
	}
	if script := o.matching("script", langtag.IsScript, "a script subtag"); script != "" {
		base.Script = script
	}
	if region := o.matching("region", langtag.IsRegion, "a region subtag"); region != "" {
		base.Region = region
	}
	if variants := o.matching("variants", areVariants, "distinct variant subtags"); variants != "" {
		base.Variants = strings.Split(variants, "-")
	}
	return tag.WithBase(parseTag(o.vm, base.BaseName())) // parsing restores the canonical case
}

func areVariants(text string) bool {
	variants := strings.Split(langtag.Lower(text), "-")
	slices.Sort(variants)
	for i, variant := range variants {
		if !langtag.IsVariant(variant) || i > 0 && variant == variants[i-1] {
			return false
		}
	}
	return true
}

// weekdayToUValue implements https://tc39.es/ecma402/#sec-weekdaytouvalue, and lower-cases other values.
func weekdayToUValue(day string) string {
	if len(day) == 1 && '0' <= day[0] && day[0] <= '7' {
		return locale.Weekdays[(day[0]-'0'+6)%7]
	}
	return langtag.Lower(day)
}
