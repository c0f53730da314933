package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// The "zonenames" table holds a locale's names for zones, under CLDR's identifier, and for
// metazones. The "zones" table holds what is needed to choose among them.
func init() {
	sections["zonenames"] = section{locale: zoneNames}
	sections["zones"] = section{shared: zones}
}

func zoneNames(src *source, locale string) values {
	out := values{}
	names := src.main("cldr-dates-full", locale, "timeZoneNames").at("dates", "timeZoneNames")
	for _, key := range []string{"hourFormat", "gmtFormat", "regionFormat", "fallbackFormat"} {
		out[key] = names.at(key).text()
	}
	add := func(id string, zone node) {
		for _, length := range []string{"long", "short"} {
			if n := zone.at(length); n.exists() {
				list := n.at("standard").text() + "\t" + n.at("daylight").text() + "\t" + n.at("generic").text()
				out[length+"/"+id] = strings.ReplaceAll(list, "∅∅∅", "")
			}
		}
		if city := zone.at("exemplarCity").text(); city != "" && city != strings.ReplaceAll(id[strings.LastIndexByte(id, '/')+1:], "_", " ") {
			out["city/"+id] = city
		}
	}
	walkZones(names.at("zone"), "", add)
	for id, metazone := range names.at("metazone").fields() {
		add(id, metazone)
	}
	return out
}

// walkZones visits the leaves of a tree whose keys are the steps of zone identifiers.
func walkZones(tree node, id string, visit func(id string, zone node)) {
	if tree.at("_type").exists() || len(tree.items()) > 0 {
		visit(id[1:], tree)
		return
	}
	for step, child := range tree.fields() {
		walkZones(child, id+"/"+step, visit)
	}
}

func zones(src *source) values {
	out := values{}
	byRegion := map[string][]string{}
	for short, zone := range src.json("cldr-bcp47/bcp47/timezone.json").at("keyword", "u", "tz").fields() {
		aliases := strings.Fields(zone.at("_alias").text())
		if len(aliases) == 0 || zone.at("_deprecated").exists() {
			continue
		}
		id := aliases[0]
		for _, alias := range aliases[1:] {
			out["alias/"+alias] = id
		}
		if strings.Contains(id, "/") && !strings.HasPrefix(id, "Etc/") {
			region := cmp.Or(zone.at("_region").text(), strings.ToUpper(short[:2]))
			out["region/"+id] = region
			byRegion[region] = append(byRegion[region], id)
		}
	}
	for region, ids := range byRegion {
		if primary := src.supplemental("primaryZones").at("primaryZones", region).text(); primary != "" || len(ids) == 1 {
			out["primary/"+region] = cmp.Or(primary, ids[0])
		}
	}
	metazones := src.supplemental("metaZones").at("metaZones")
	for _, item := range metazones.at("metazones").items() {
		zone := item.at("mapZone")
		out["golden/"+zone.at("_other").text()+"/"+zone.at("_territory").text()] = zone.at("_type").text()
	}
	// A period is its metazone, its start and end in seconds since the epoch, and, where the tz
	// database disagrees with CLDR about which time is daylight time, that time's offset.
	walkZones(metazones.at("metazoneInfo", "timezone"), "", func(id string, zone node) {
		var periods []string
		for _, item := range zone.items() {
			use := item.at("usesMetazone")
			seconds := func(key, fallback string) int64 {
				return must(time.Parse("2006-01-02 15:04", cmp.Or(use.at(key).text(), fallback))).Unix()
			}
			period := fmt.Sprint(use.at("_mzone").text(), " ", seconds("_from", "1970-01-01 00:00"), " ", seconds("_to", "9999-12-31 23:59"))
			if offset := use.at("_dstOffset").text(); offset != "" {
				hours, minutes, _ := strings.Cut(offset, ":")
				period += " " + strconv.Itoa(int(must(time.ParseDuration(hours+"h0"+minutes+"m")).Seconds()))
			}
			periods = append(periods, period)
		}
		out["periods/"+id] = strings.Join(periods, "\t")
	})
	return out
}
