package main

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// element is an XML element.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []element  `xml:",any"`
}

func (e element) attr(name string) string {
	for _, attr := range e.Attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// isDraft reports whether the element is too little vetted for CLDR's production data.
func (e element) isDraft() bool {
	return e.attr("draft") == "unconfirmed" || e.attr("draft") == "provisional"
}

// ldml returns the first element called name in a file of CLDR's XML, such as "main/de".
func (s *source) ldml(file, name string) (e element) {
	file = strings.ReplaceAll(file, "-", "_")
	if path.Base(file) == root {
		file = path.Dir(file) + "/root"
	}
	content := s.file("cldr/3rdparty/cldr/common/" + file + ".xml")
	if start := bytes.Index(content, []byte("<"+name+">")); start >= 0 {
		check(xml.Unmarshal(content[start:], &e))
	}
	return e
}

// ldmlCalendars resolves the calendars of CLDR's XML to the keys that flattening its JSON gives.
// See https://unicode.org/reports/tr35/#Inheritance_and_Validity.
type ldmlCalendars struct {
	src     *source
	wanted  *regexp.Regexp    // of keys, calendar included
	aliases values            // the root's, from one key prefix to another
	merged  map[string]values // by locale, with what it inherits but without aliases
}

const inheritanceMarker = "↑↑↑"

func (c *ldmlCalendars) inherited(locale string) values {
	if locale == "" {
		return nil
	}
	if c.merged[locale] == nil {
		out := values{}
		maps.Copy(out, c.inherited(c.src.parent(locale)))
		for _, calendar := range c.src.ldml("main/"+locale, "calendars").Children {
			c.read(out, "", calendar)
		}
		c.merged[locale] = out
	}
	return c.merged[locale]
}

var aliasStep = regexp.MustCompile(`\w+\[@type='([^']*)'\]`)

func (c *ldmlCalendars) read(out values, parent string, e element) {
	if e.XMLName.Local == "alias" {
		c.aliases[parent] = path.Join(parent, aliasStep.ReplaceAllString(e.attr("path"), "$1"))
		return
	}
	name := cmp.Or(e.attr("type"), e.attr("id"), e.attr("request"), e.XMLName.Local)
	if name == "dateTimeFormat" {
		name = "standard"
	}
	if e.attr("yeartype") != "" {
		name += "-yeartype-leap"
	}
	key := path.Join(parent, name)
	for _, child := range e.Children {
		c.read(out, key, child)
	}
	isValue := strings.TrimSpace(e.Text) != "" && e.attr("alt") == "" && e.attr("count") == "" && e.Text != inheritanceMarker
	if isValue && !e.isDraft() && c.wanted.MatchString(key) {
		out[key] = e.Text
		if numbers := e.attr("numbers"); numbers != "" {
			out[key] += "\t" + numbers
		}
	}
}

var ldmlToJSON = strings.NewReplacer("/dateFormat/pattern", "", "/timeFormat/pattern", "", "/standard/pattern", "")

// resolve returns all of a locale's values for each of calendars.
func (c *ldmlCalendars) resolve(locale string, calendars []string) map[string]values {
	merged := c.inherited(locale)
	keys := map[string]bool{}
	for key := range merged {
		_, key, _ = strings.Cut(key, "/")
		for _, variant := range c.variants(key) {
			keys[variant] = true
		}
	}
	out := map[string]values{}
	for _, calendar := range calendars {
		out[calendar] = values{}
		for key := range keys {
			if value, ok := c.lookup(merged, calendar+"/"+key); ok {
				if style, ok := strings.CutSuffix(key, "/atTime/pattern"); ok {
					key = atTime + path.Base(style)
				}
				out[calendar][ldmlToJSON.Replace(key)] = value
			}
		}
	}
	return out
}

// hasAtTime reports whether a locale has patterns such as "{1} 'at' {0}" for this very calendar.
func (c *ldmlCalendars) hasAtTime(locale, calendar string) bool {
	return slices.ContainsFunc(styles, func(style string) bool {
		return c.inherited(locale)[calendar+"/dateTimeFormats/"+style+"/atTime/pattern"] != ""
	})
}

// variants returns key and its siblings that an alias may fill in from it.
func (c *ldmlCalendars) variants(key string) []string {
	keys := []string{key}
	switch steps := strings.Split(key, "/"); steps[0] {
	case "months", "monthPatterns":
		for _, context := range nameContexts {
			for _, width := range nameWidths {
				keys = append(keys, path.Join(steps[0], context, width, steps[3]))
			}
		}
	case "eras":
		keys = append(keys, "eras/eraNames/"+steps[2], "eras/eraNarrow/"+steps[2])
	case "dateTimeFormats":
		keys = append(keys, strings.Replace(key, "/standard/", "/atTime/", 1))
	}
	return keys
}

func (c *ldmlCalendars) lookup(merged values, key string) (string, bool) {
	if value, ok := merged[key]; ok {
		return value, true
	}
	for end := len(key); end > 0; end = strings.LastIndexByte(key[:end], '/') {
		if target, ok := c.aliases[key[:end]]; ok {
			return c.lookup(merged, target+key[end:])
		}
	}
	return "", false
}
