package main

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

func init() { sections["supplemental"] = section{shared: supplementalData} }

// supplementalData holds what Intl.Locale and canonicalisation need beyond ICU4X.
func supplementalData(src *source) values {
	out := values{"likely": src.supplemental("likelySubtags").at("likelySubtags", root).text()}
	addValueAliases(src, out)
	addRegionPreferences(src, out)
	addRegionZones(src, out)
	return out
}

var extensionValue = regexp.MustCompile(`^[a-z0-9]{3,8}(-[a-z0-9]{3,8})*$`)

// addValueAliases stores the replacements of -u- and -t- values as alias/KEY/VALUE.
func addValueAliases(src *source, out values) {
	for _, path := range slices.Sorted(maps.Keys(src.files("cldr-bcp47"))) {
		if !strings.HasPrefix(path, "bcp47/") {
			continue
		}
		for _, keys := range src.json("cldr-bcp47/" + path).at("keyword").fields() {
			for key, types := range keys.fields() {
				for name, about := range types.fields() {
					if preferred := about.at("_preferred").text(); preferred != "" {
						out["alias/"+key+"/"+name] = preferred
						continue
					}
					for alias := range strings.FieldsSeq(strings.ToLower(about.at("_alias").text())) {
						if extensionValue.MatchString(alias) && !types.at(alias).exists() {
							out["alias/"+key+"/"+alias] = name
						}
					}
				}
			}
		}
	}
	for code, about := range src.supplemental("aliases").at("metadata", "alias", "subdivisionAlias").fields() {
		replacement := strings.ToLower(strings.Fields(about.at("_replacement").text())[0])
		if len(replacement) == 2 {
			replacement += "zzzz" // a whole region
		}
		out["alias/sd/"+code] = replacement
	}
}

// addRegionPreferences stores each setting as SETTING/REGION or SETTING/LANGUAGE-REGION.
func addRegionPreferences(src *source, out values) {
	for region := range src.supplemental("territoryInfo").at("territoryInfo").fields() {
		out["region/"+region] = "known"
	}
	for region, list := range src.supplemental("calendarPreferenceData").at("calendarPreferenceData").fields() {
		var calendars []string
		for _, name := range list.strings() {
			calendars = append(calendars, cmp.Or(out["alias/ca/"+name], strings.Replace(name, "gregorian", "gregory", 1)))
		}
		out["calendars/"+region] = strings.Join(calendars, " ")
	}
	cycles := map[string]string{"K": "h11", "h": "h12", "H": "h23", "k": "h24"}
	for region, about := range src.supplemental("timeData").at("timeData").fields() {
		out["hourCycles/"+strings.ReplaceAll(region, "_", "-")] = cycles[about.at("_preferred").text()]
	}
	for _, setting := range []string{"firstDay", "weekendStart", "weekendEnd"} {
		src.supplemental("weekData").at("weekData", setting).flatten(out, setting)
	}
}

// addRegionZones stores each region's time zones as zones/REGION.
func addRegionZones(src *source, out values) {
	zones := map[string][]string{}
	for id, about := range src.json("cldr-bcp47/bcp47/timezone.json").at("keyword", "u", "tz").fields() {
		first, _, _ := strings.Cut(about.at("_alias").text(), " ")
		name := cmp.Or(about.at("_iana").text(), first)
		if about.at("_deprecated").exists() || !strings.Contains(name, "/") || strings.HasPrefix(name, "Etc/") {
			continue
		}
		region := cmp.Or(about.at("_region").text(), strings.ToUpper(id[:2]))
		zones[region] = append(zones[region], name)
	}
	for region, names := range zones {
		slices.Sort(names)
		out["zones/"+region] = strings.Join(names, " ")
	}
}
