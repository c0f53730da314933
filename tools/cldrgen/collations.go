package main

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The "collations" table lists under types/LOCALE the collations that ICU4X has for a locale,
// and under search/LOCALE the one that the locale's search collation is built on.
func init() { sections["collations"] = section{shared: collations} }

var collationImport = regexp.MustCompile(`\[import ([\w-]+)-u-co-(\w+)\]`)

func collations(src *source) values {
	names := values{} // from LDML's name to BCP 47's
	for name, collation := range src.json("cldr-bcp47/bcp47/collation.json").at("keyword", "u", "co").fields() {
		// ICU4X leaves out the search collations and those of legacy character sets.
		if name != "standard" && !strings.HasPrefix(name, "search") && name != "big5han" && name != "gb2312" {
			names[cmp.Or(collation.at("_alias").text(), name)] = name
		}
	}
	out := values{}
	for file := range src.files("cldr") {
		if path.Dir(file) != "3rdparty/cldr/common/collation" {
			continue
		}
		locale := strings.NewReplacer(".xml", "", "_", "-", "root", root).Replace(path.Base(file))
		var types []string
		for _, collation := range src.ldml("collation/"+locale, "collations").Children {
			if collation.attr("alt") != "" || collation.attr("draft") == "unconfirmed" || len(collation.Children) == 0 {
				continue
			}
			if name := names[collation.attr("type")]; name != "" {
				types = append(types, name)
			}
			for _, match := range collationImport.FindAllStringSubmatch(collation.Children[0].Text, -1) {
				if collation.attr("type") == "search" && match[2] != "search" {
					out["search/"+locale] = match[1] + "-u-co-" + match[2]
				}
			}
			if collation.attr("type") == "search" && out["search/"+locale] == "" {
				out["search/"+locale] = root
			}
		}
		if slices.Sort(types); len(types) > 0 {
			out["types/"+locale] = strings.Join(types, " ")
		}
	}
	for locale, parent := range src.supplemental("parentLocales").at("parentLocales", "collations").fields() {
		out["parent/"+locale] = parent.text()
	}
	for _, locale := range src.locales() {
		if parent := src.parent(locale); !strings.Contains(locale, "-") && parent != root && parent != "" && out["parent/"+locale] == "" {
			out["parent/"+locale] = parent
		}
	}
	return out
}
