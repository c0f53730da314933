package main

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// The "calendars" table holds each calendar's names and patterns in groups, under
// CALENDAR/GROUP/. Where a group repeats another calendar's, the key CALENDAR/GROUP names that
// calendar instead. Lists are joined with tabs.
func init() {
	var once sync.Once
	var xml *ldmlCalendars
	sections["calendars"] = section{shared: calendarSupplements, locale: func(src *source, locale string) values {
		once.Do(func() { xml = &ldmlCalendars{src, wantedCalendarKeys, values{}, map[string]values{}} })
		return calendars(src, xml, locale)
	}}
}

const atTime = "dateTimeFormats-atTime/standard/"

var (
	styles       = []string{"full", "long", "medium", "short"}
	nameContexts = []string{"format", "stand-alone"}
	nameWidths   = []string{"abbreviated", "wide", "narrow"}

	// The first two come from the JSON, which has no others.
	calendarTypes = []string{
		"gregorian", "generic", "buddhist", "chinese", "coptic", "dangi", "ethiopic", "ethiopic-amete-alem",
		"hebrew", "indian", "islamic", "iso8601", "japanese", "persian", "roc",
	}
	wantedCalendarKeys = regexp.MustCompile(`^[^/]+/(months/|monthPatterns/|cyclicNameSets/years/format/abbreviated/|` +
		`eras/\w+/(\d|23[2-9])$|(date|time)Formats/.*/pattern$|dateTimeFormats/)`)
	// ECMA-402 cannot ask for quarters or weeks.
	usableSkeleton = regexp.MustCompile(`^[GyrUMLEcdaBhHKkmsvzZ]+(/[a-zA-Z])?$`)
)

func calendars(src *source, xml *ldmlCalendars, locale string) values {
	out := values{}
	resolved := xml.resolve(locale, calendarTypes)
	current := map[string]values{}
	for _, calendar := range calendarTypes[:2] {
		json := src.main("cldr-dates-full", locale, "ca-"+calendar).at("dates", "calendars", calendar)
		current[calendar] = flattenCalendar(json)
		if calendar == "gregorian" {
			addDayNames(out, json)
		}
	}
	owners := map[string]string{} // of each group's content
	for _, calendar := range calendarTypes {
		flat := current[calendar]
		if flat == nil {
			flat = withCurrentValues(resolved[calendar], resolved, current)
			// ICU joins a date and a time as the Gregorian calendar does, unless this one has a way of its own.
			for _, style := range styles {
				if xml.hasAtTime(locale, calendar) {
					break
				} else if flat[atTime+style] = ""; xml.hasAtTime(locale, "gregorian") {
					flat[atTime+style] = current["gregorian"][atTime+style]
				}
			}
		}
		for name, group := range calendarGroups(src, calendar, flat) {
			content := fmt.Sprint(name, group)
			if owner, ok := owners[content]; ok {
				out[calendar+"/"+name] = owner
				continue
			}
			owners[content] = calendar
			for key, value := range group {
				out[calendar+"/"+name+"/"+key] = value
			}
		}
	}
	addDayPeriodRules(out, src, locale)
	for name, field := range src.main("cldr-dates-full", locale, "dateFields").at("dates", "fields").fields() {
		if text := field.at("displayName").text(); text != "" && !strings.Contains(name, "Of") {
			out["fields/"+name] = text
		}
	}
	return out
}

// withCurrentValues replaces what a calendar inherits in the XML, which lacks the corrections of
// CLDR's point releases, with what its ancestors have in the JSON.
func withCurrentValues(calendar values, old, current map[string]values) values {
	out := maps.Clone(calendar)
	for key, value := range calendar {
		for _, ancestor := range calendarTypes[:2] {
			if old[ancestor][key] == value {
				out[key] = cmp.Or(current[ancestor][key], value)
			}
		}
	}
	return out
}

// flattenCalendar puts a pattern's numbering override after a tab.
func flattenCalendar(calendar node) values {
	flat := values{}
	for name, child := range calendar.fields() {
		child.flatten(flat, name)
	}
	for key, value := range maps.Clone(flat) {
		if key, ok := strings.CutSuffix(key, "/_value"); ok {
			flat[key] = value + "\t" + flat[key+"/_numbers"]
		}
	}
	return flat
}

func calendarGroups(src *source, calendar string, flat values) map[string]values {
	groups := map[string]values{"months": {}, "eras": {}, "styles": {}, "formats": {}, "append": {}, "intervals": {}}
	list := func(prefix string) (names []string) {
		for i := 1; flat[prefix+strconv.Itoa(i)] != ""; i++ {
			names = append(names, flat[prefix+strconv.Itoa(i)])
		}
		if leap := flat[prefix+"7-yeartype-leap"]; leap != "" {
			names = append(names, leap)
		}
		return names
	}
	set := func(group, key, value string) {
		if value != "" {
			groups[group][key] = value
		}
	}
	for _, context := range nameContexts {
		for _, width := range nameWidths {
			key := context + "/" + width
			if calendar != "generic" {
				set("months", key, strings.Join(list("months/"+key+"/"), "\t"))
			}
			set("months", "leap/"+key, flat["monthPatterns/"+key+"/leap"])
		}
	}
	set("months", "leap/numeric", flat["monthPatterns/numeric/all/leap"])
	set("months", "years", strings.Join(list("cyclicNameSets/years/format/abbreviated/"), "\t"))
	eras := src.supplemental("calendarData").at("calendarData", strings.Replace(calendar, "iso8601", "gregorian", 1), "eras")
	for index, era := range eras.fields() {
		if code := era.at("_code").text(); code != "" {
			for i, name := range []string{"eraAbbr", "eraNames", "eraNarrow"} {
				set("eras", nameWidths[i]+"/"+code, flat["eras/"+name+"/"+index])
			}
		}
	}
	for _, style := range styles {
		set("styles", "date/"+style, flat["dateFormats/"+style])
		set("styles", "time/"+style, flat["timeFormats/"+style])
		set("styles", "at/"+style, cmp.Or(flat[atTime+style], flat["dateTimeFormats/"+style]))
	}
	set("styles", "join", flat["dateTimeFormats/medium"])
	set("intervals", "fallback", flat["dateTimeFormats/intervalFormats/intervalFormatFallback"])
	for key, value := range flat {
		if key, ok := strings.CutPrefix(key, "dateTimeFormats/availableFormats/"); ok && usableSkeleton.MatchString(key) {
			value, _, _ = strings.Cut(value, "\t")
			set("formats", key, value)
		}
		if key, ok := strings.CutPrefix(key, "dateTimeFormats/intervalFormats/"); ok && usableSkeleton.MatchString(key) {
			set("intervals", key, value)
		}
		if key, ok := strings.CutPrefix(key, "dateTimeFormats/appendItems/"); ok {
			set("append", key, value)
		}
	}
	return groups
}

// addDayNames stores the names of weekdays and day periods, which all calendars share.
func addDayNames(out values, gregorian node) {
	for _, context := range nameContexts {
		for width, days := range gregorian.at("days", context).fields() {
			var names []string
			for day := range strings.FieldsSeq("sun mon tue wed thu fri sat") {
				names = append(names, days.at(day).text())
			}
			out["days/"+context+"/"+width] = strings.Join(names, "\t")
		}
	}
	for width, periods := range gregorian.at("dayPeriods", "format").fields() {
		for period, name := range periods.fields() {
			if !strings.Contains(period, "-alt-") && period != "midnight" {
				out["periods/"+width+"/"+period] = name.text()
			}
		}
	}
}

// addDayPeriodRules stores the period of each hour of the day, and then "noon" if there is one.
func addDayPeriodRules(out values, src *source, locale string) {
	sets := src.supplemental("dayPeriods").at("dayPeriodRuleSet")
	for !sets.at(locale).exists() {
		cut := strings.LastIndexByte(locale, '-')
		if cut < 0 {
			return
		}
		locale = locale[:cut]
	}
	hours := make([]string, 24)
	for period, rule := range sets.at(locale).fields() {
		if period == "noon" {
			hours = append(hours, period)
		}
		if !rule.at("_from").exists() {
			continue
		}
		from, before := must(strconv.Atoi(rule.at("_from").text()[:2])), must(strconv.Atoi(rule.at("_before").text()[:2]))
		if before <= from {
			before += 24
		}
		for hour := from; hour < before; hour++ {
			hours[hour%24] = period
		}
	}
	out["periods/rules"] = strings.Join(hours, "\t")
}

// calendarSupplements lists the numerals of the algorithmic systems that date patterns name,
// and the regions whose twelve-hour clock starts from zero.
func calendarSupplements(src *source) values {
	out := values{}
	for region, clocks := range src.supplemental("timeData").at("timeData").fields() {
		if allowed := clocks.at("_allowed").text(); strings.Contains(strings.SplitN(allowed, "h", 2)[0], "K") {
			out["hourCycle12/"+region] = "h11"
		}
	}
	for system, last := range map[string]int{"hanidays": 31, "hebr": 999, "jpanyear": 1, "romanlow": 13} {
		rules := src.supplemental("numberingSystems").at("numberingSystems", system, "_rules").text()
		locale, set := root, rules
		group := "NumberingSystemRules"
		if steps := strings.Split(rules, "/"); len(steps) == 3 {
			locale, group, set = steps[0], steps[1], steps[2]
		}
		sets := readRuleSets(src, locale, group)
		var numerals []string
		for n := 1; n <= last; n++ {
			numerals = append(numerals, sets.spell("%"+set, n))
		}
		out["numerals/"+system] = strings.Join(numerals, "\t")
	}
	return out
}
