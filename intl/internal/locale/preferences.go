package locale

import (
	"cmp"
	"slices"
	"strings"

	"github.com/plover-js/plover/intl/internal/langtag"
)

const world = "001"

// Weekdays holds the values of the fw key, from Monday, which is day 1.
var Weekdays = [7]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// preferredRegion implements https://tc39.es/ecma402/#sec-regionpreference. An override counts if CLDR knows its region.
func preferredRegion(tag langtag.Tag) string {
	if override := subdivisionRegion(tag, "rg"); supplemental.Root().Get("region/"+override) != "" {
		return override
	}
	if region := cmp.Or(tag.Region, subdivisionRegion(tag, "sd")); region != "" {
		return region
	}
	return cmp.Or(Maximize(tag).Region, world)
}

// subdivisionRegion implements https://tc39.es/ecma402/#sec-canonicalunicodesubdivision.
func subdivisionRegion(tag langtag.Tag, key string) string {
	subdivision, _ := tag.Keyword(key)
	for _, length := range []int{2, 3} {
		suffix := len(subdivision) - length
		if 1 <= suffix && suffix <= 4 && langtag.IsRegion(subdivision[:length]) {
			return Canonicalize(langtag.Tag{Language: "und", Region: subdivision[:length]}).Region
		}
	}
	return ""
}

// preference returns a setting of the tag's region. CLDR lists only the regions that differ from the world.
func preference(setting string, tag langtag.Tag) string {
	region := preferredRegion(tag)
	return supplemental.Root().Get(setting+"/"+tag.Language+"-"+region, setting+"/"+region, setting+"/"+world)
}

// Calendars returns the calendars in common use for a tag, the most usual first.
func Calendars(tag langtag.Tag) []string { return strings.Fields(preference("calendars", tag)) }

// HourCycles returns the hour cycles in common use for a tag.
func HourCycles(tag langtag.Tag) []string { return strings.Fields(preference("hourCycles", tag)) }

// TimeZones returns the sorted primary identifiers of a region's time zones.
func TimeZones(region string) []string {
	return strings.Fields(supplemental.Root().Get("zones/" + region))
}

// Week implements https://tc39.es/ecma402/#sec-weekinfooflocale. The weekend's days are in ascending order.
func Week(tag langtag.Tag) (firstDay int, weekend []int) {
	day := func(name string) int { return slices.Index(Weekdays[:], name) + 1 }
	requested, _ := tag.Keyword("fw")
	firstDay = cmp.Or(day(requested), day(preference("firstDay", tag)))
	start, end := day(preference("weekendStart", tag)), day(preference("weekendEnd", tag))
	for weekend = []int{start}; start != end; weekend = append(weekend, start) {
		start = start%7 + 1
	}
	slices.Sort(weekend)
	return firstDay, weekend
}
