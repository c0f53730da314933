package datetime

import (
	"cmp"
	"strings"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/displaynames"
	"github.com/plover-js/plover/native/icu"
)

var zoneNameTable = cldr.Open("zonenames")

// The order of the names that the table has for a zone or metazone.
const (
	standardName = iota
	daylightName
	genericName
)

// zoneNamer names one zone in one locale:
// https://unicode.org/reports/tr35/tr35-dates.html#Using_Time_Zone_Names.
type zoneNamer struct {
	locale string
	names  *cldr.Bundle
	zone   *Zone
	digits numerals
}

func newZoneNamer(locale string, zone *Zone, digits numerals) *zoneNamer {
	return &zoneNamer{locale, zoneNameTable.Locale(locale), zone, digits}
}

func (z *zoneNamer) compile(t token) printFunc {
	long, length := t.width >= 4, "short/"
	if long {
		length = "long/"
	}
	offset := z.compileOffset(long)
	var name func(*moment) string
	switch t.letter {
	case 'z':
		name = z.compileSpecific(length)
	case 'v':
		name = z.compileGeneric(length)
	default:
		return offset
	}
	return func(out []byte, m *moment) []byte {
		if text := name(m); text != "" {
			return append(out, text...)
		}
		return offset(out, m)
	}
}

// compileOffset prints the localised GMT format. Its short form leaves out what is zero.
func (z *zoneNamer) compileOffset(long bool) printFunc {
	before, after, _ := strings.Cut(z.names.Get("gmtFormat"), "{0}")
	ahead, behind, _ := strings.Cut(z.names.Get("hourFormat"), ";")
	return func(out []byte, m *moment) []byte {
		format, seconds := ahead, m.offset
		if seconds < 0 {
			format, seconds = behind, -seconds
		}
		sign, rest, _ := strings.Cut(format, "H")
		separator, suffix, _ := strings.Cut(strings.TrimPrefix(rest, "H"), "mm")
		hourWidth := 1
		if long {
			hourWidth = 2
		}
		out = z.digits.append(append(append(out, before...), sign...), seconds/3600, hourWidth)
		if long || seconds%3600 != 0 {
			out = z.digits.append(append(out, separator...), seconds/60%60, 2)
			if seconds%60 != 0 {
				out = z.digits.append(append(out, separator...), seconds%60, 2)
			}
			out = append(out, suffix...)
		}
		return append(out, after...)
	}
}

// namesOf returns the names of the zone itself under "", and those of each of its metazones.
func (z *zoneNamer) namesOf(length string) map[string][3]string {
	all := map[string][3]string{}
	add := func(key, id string) {
		var names [3]string
		copy(names[:], splitList(z.names.Get(length+id)))
		all[key] = names
	}
	add("", z.zone.cldrID)
	for _, p := range z.zone.periods {
		add(p.metazone, p.metazone)
	}
	return all
}

func (z *zoneNamer) compileSpecific(length string) func(*moment) string {
	names := z.namesOf(length)
	return func(m *moment) string {
		own, shared := names[""], names[z.zone.periodAt(m.epochSeconds).metazone]
		if own == ([3]string{}) && shared == own {
			return ""
		}
		kind := standardName
		if z.zone.isDaylight(m.epochSeconds, m.offset) {
			kind = daylightName
		}
		return cmp.Or(own[kind], shared[kind])
	}
}

func (z *zoneNamer) compileGeneric(length string) func(*moment) string {
	names, location, region := z.namesOf(length), z.location(), likelyRegion(z.locale)
	golden := map[string]*Zone{}
	for metazone := range names {
		golden[metazone], _ = LookupZone(goldenZone(metazone, region))
	}
	return func(m *moment) string {
		metazone := z.zone.periodAt(m.epochSeconds).metazone
		own, shared := names[""], names[metazone]
		if own[genericName] != "" || metazone == "" {
			return cmp.Or(own[genericName], location)
		}
		standard := cmp.Or(own[standardName], shared[standardName])
		if standard != "" && !strings.EqualFold(standard, shared[genericName]) && !z.zone.hasDaylightNear(m.epochSeconds) {
			return standard
		}
		if shared[genericName] == "" {
			return location
		}
		// A name such as Mountain Time needs a place where it would suggest another time.
		if usual := golden[metazone]; usual != nil && usual != z.zone && usual.offsetAt(m.epochSeconds) != m.offset {
			place := z.place(goldenZone(metazone, z.zone.region) == z.zone.cldrID)
			return cldr.Fill(z.names.Get("fallbackFormat"), place, shared[genericName])
		}
		return shared[genericName]
	}
}

// location returns a name such as "Italy Time", or "" for a zone that is in no region.
func (z *zoneNamer) location() string {
	if z.zone.region == "" {
		return ""
	}
	return cldr.Fill(z.names.Get("regionFormat"), z.place(zoneTable.Root().Get("primary/"+z.zone.region) == z.zone.cldrID))
}

// place returns the name of the zone's region or else of its city.
func (z *zoneNamer) place(wholeRegion bool) string {
	if wholeRegion && z.zone.region != "" {
		return cmp.Or(displaynames.Names{Locale: z.locale, Style: "long"}.Region(z.zone.region), z.zone.region)
	}
	id := z.zone.cldrID
	return cmp.Or(z.names.Get("city/"+id), strings.ReplaceAll(id[strings.LastIndexByte(id, '/')+1:], "_", " "))
}

// goldenZone returns the zone that people in a region mean by a metazone's name.
func goldenZone(metazone, region string) string {
	return zoneTable.Root().Get("golden/"+metazone+"/"+region, "golden/"+metazone+"/001")
}

func likelyRegion(locale string) string {
	full, _ := icu.Maximize(locale)
	if subtags := strings.Split(full, "-"); len(subtags) >= 3 {
		return subtags[2]
	}
	return ""
}
