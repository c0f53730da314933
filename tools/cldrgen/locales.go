package main

import (
	"maps"
	"slices"
	"strings"
)

func init() { sections["locales"] = section{shared: availableLocales} }

// availableLocales maps each tag that Intl supports to the locale that holds its data.
func availableLocales(src *source) values {
	out := values{}
	for _, locale := range src.locales() {
		out[locale] = locale
	}
	delete(out, root)
	for _, tag := range src.json("cldr-core/defaultContent.json").at("defaultContent").strings() {
		if parent := src.parent(tag); out[tag] == "" && parent != root {
			out[tag] = parent
		}
	}
	// A script in which CLDR lacks even the months' names is better served by the language's usual one.
	maps.DeleteFunc(out, func(_, locale string) bool {
		subtags := strings.Split(locale, "-")
		return len(subtags) > 1 && len(subtags[1]) == 4 && january(src, locale) == january(src, root)
	})
	// ECMA-402 wants language-region wherever there is language-script-region.
	likely := src.supplemental("likelySubtags").at("likelySubtags")
	for _, tag := range slices.Sorted(maps.Keys(out)) {
		subtags := strings.Split(tag, "-")
		if len(subtags) != 3 || len(subtags[1]) != 4 {
			continue
		}
		short := subtags[0] + "-" + subtags[2]
		full := likely.at(short).text()
		if full == "" {
			full = likely.at(subtags[0]).text()
		}
		isLikely := strings.Contains(full, "-"+subtags[1]+"-")
		if out[short] == "" || isLikely && out[short] != short {
			out[short] = out[tag]
		}
	}
	return out
}

func january(src *source, locale string) string {
	return src.main("cldr-dates-full", locale, "ca-gregorian").at("dates", "calendars", "gregorian", "months", "format", "wide", "1").text()
}
