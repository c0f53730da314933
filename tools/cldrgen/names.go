package main

import "strings"

// The "names" table holds display names under KIND/CODE, and short forms under KIND-short/CODE.
func init() { sections["names"] = section{locale: displayNames} }

func displayNames(src *source, locale string) values {
	out := values{}
	add := func(kind string, names node) {
		for code, name := range names.fields() {
			if code, ok := strings.CutSuffix(code, "-alt-short"); ok {
				out[kind+"-short/"+code] = name.text()
			} else if !strings.Contains(code, "-alt-") && !strings.Contains(code, "-menu-") && code != "core" && code != name.text() {
				out[kind+"/"+code] = name.text()
			}
		}
	}
	for _, kind := range []string{"languages", "scripts", "territories", "variants"} {
		add(kind, src.main("cldr-localenames-full", locale, kind).at("localeDisplayNames", kind))
	}
	names := src.main("cldr-localenames-full", locale, "localeDisplayNames").at("localeDisplayNames")
	add("calendars", names.at("types", "calendar"))
	out["pattern"] = names.at("localeDisplayPattern", "localePattern").text()
	out["separator"] = names.at("localeDisplayPattern", "localeSeparator").text()
	return out
}
