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
