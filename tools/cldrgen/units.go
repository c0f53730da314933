package main

import (
	"slices"
	"strings"
)

func init() {
	sections["units"] = section{locale: unitPatterns}
	sections["lists"] = section{locale: listPatterns}
	sections["relative"] = section{locale: relativeTimePatterns}
}

// sanctionedUnits is https://tc39.es/ecma402/#table-sanctioned-single-unit-identifiers.
var sanctionedUnits = strings.Fields(`acre bit byte celsius centimeter day degree fahrenheit fluid-ounce foot
	gallon gigabit gigabyte gram hectare hour inch kilobit kilobyte kilogram kilometer liter megabit megabyte meter
	microsecond mile mile-scandinavian milliliter millimeter millisecond minute month nanosecond ounce percent
	petabyte pound second stone terabit terabyte week yard year`)

// unitPatterns stores WIDTH/UNIT/COUNT and WIDTH/UNIT/per for the sanctioned units and those of their
// quotients that have names of their own.
func unitPatterns(src *source, locale string) values {
	units := src.main("cldr-units-full", locale, "units").at("units")
	out := values{}
	for _, width := range []string{"long", "short", "narrow"} {
		units.at(width, "per", "compoundUnitPattern").flatten(out, width+"/per")
		for name, about := range units.at(width).fields() {
			_, unit, _ := strings.Cut(name, "-") // after the unit's category
			numerator, denominator, compound := strings.Cut(unit, "-per-")
			if slices.Contains(sanctionedUnits, numerator) && (!compound || slices.Contains(sanctionedUnits, denominator)) {
				addCounts(out, width+"/"+unit+"/", about, "unitPattern-count-")
				about.at("perUnitPattern").flatten(out, width+"/"+unit+"/per")
			}
		}
	}
	return out
}

// listPatterns stores TYPE/STYLE/POSITION, under ECMA-402's names for types and styles.
func listPatterns(src *source, locale string) values {
	patterns := src.main("cldr-misc-full", locale, "listPatterns").at("listPatterns")
	out := values{}
	for kind, name := range map[string]string{"conjunction": "standard", "disjunction": "or", "unit": "unit"} {
		for style, suffix := range styleSuffixes {
			patterns.at("listPattern-type-"+name+suffix).flatten(out, kind+"/"+style)
		}
	}
	return out
}

var styleSuffixes = map[string]string{"long": "", "short": "-short", "narrow": "-narrow"}

// relativeTimePatterns stores STYLE/UNIT/TENSE/COUNT, and phrases such as "yesterday" as STYLE/UNIT/OFFSET.
func relativeTimePatterns(src *source, locale string) values {
	fields := src.main("cldr-dates-full", locale, "dateFields").at("dates", "fields")
	out := values{}
	for _, unit := range []string{"year", "quarter", "month", "week", "day", "hour", "minute", "second"} {
		for style, suffix := range styleSuffixes {
			key := style + "/" + unit + "/"
			for name, field := range fields.at(unit + suffix).fields() {
				if offset, ok := strings.CutPrefix(name, "relative-type-"); ok {
					out[key+offset] = field.text()
				} else if tense, ok := strings.CutPrefix(name, "relativeTime-type-"); ok {
					addCounts(out, key+tense+"/", field, "relativeTimePattern-count-")
				}
			}
		}
	}
	return out
}
