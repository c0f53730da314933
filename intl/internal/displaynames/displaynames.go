// Package displaynames gives the names of languages, regions, scripts, calendars and date fields:
// https://unicode.org/reports/tr35/tr35-general.html#Display_Name_Elements.
package displaynames

import (
	"cmp"
	"strings"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/langtag"
)

var (
	names     = cldr.Open("names")
	calendars = cldr.Open("calendars")
)

// Names gives names in one locale and style. Its methods return "" for a code that has no name.
type Names struct {
	Locale string
	Style  string // "long", "short" or "narrow"
}

func (n Names) lookup(kind, code string) string {
	data := names.Locale(n.Locale)
	if n.Style == "long" {
		return data.Get(kind + "/" + code)
	}
	return data.Get(kind+"-short/"+code, kind+"/"+code)
}

// Region names a region code in upper case.
func (n Names) Region(code string) string { return n.lookup("territories", code) }

// Script names a script code in title case.
func (n Names) Script(code string) string { return n.lookup("scripts", code) }

// Calendar names a calendar by its BCP 47 name.
func (n Names) Calendar(code string) string { return n.lookup("calendars", cldr.CalendarType(code)) }

var fieldTypes = map[string]string{"weekOfYear": "week", "dayPeriod": "dayperiod", "timeZoneName": "zone"}

// Field names one of ECMA-402's date and time fields.
func (n Names) Field(code string) string {
	key := "fields/" + cmp.Or(fieldTypes[code], code)
	return calendars.Locale(n.Locale).Get(key+"-"+n.Style, key)
}

// Language names a language identifier. With dialect, a name such as "British English" is
// preferred to "English (United Kingdom)". With useCodes, a subtag that has no name stands for itself.
func (n Names) Language(tag langtag.Tag, dialect, useCodes bool) string {
	script, region := tag.Script, tag.Region
	var name string
	// As in Node, a dialect's name must cover both subtags: "Chinese (Traditional, Taiwan)".
	if dialect && script+region != "" {
		if name = n.lookup("languages", langtag.Tag{Language: tag.Language, Script: script, Region: region}.BaseName()); name != "" {
			script, region = "", ""
		}
	}
	complete := true
	subtag := func(kind, code string) string {
		name := n.lookup(kind, code)
		complete = complete && name != ""
		return cmp.Or(name, code)
	}
	if name == "" {
		name = subtag("languages", tag.Language)
	}
	var qualifiers []string
	if script != "" {
		qualifiers = append(qualifiers, subtag("scripts", script))
	}
	if region != "" {
		qualifiers = append(qualifiers, subtag("territories", region))
	}
	for _, variant := range tag.Variants {
		qualifiers = append(qualifiers, subtag("variants", strings.ToUpper(variant)))
	}
	if !complete && !useCodes {
		return ""
	}
	return n.qualify(name, qualifiers)
}

var (
	brackets     = strings.NewReplacer("(", "[", ")", "]")
	wideBrackets = strings.NewReplacer("（", "［", "）", "］")
)

func (n Names) qualify(name string, qualifiers []string) string {
	if len(qualifiers) == 0 {
		return name
	}
	data := names.Locale(n.Locale)
	pattern := data.Get("pattern")
	// Every locale's separator is "{0}", some text, "{1}".
	list := strings.Join(qualifiers, cldr.Fill(data.Get("separator"), "", ""))
	if strings.Contains(pattern, "（") {
		return cldr.Fill(pattern, name, wideBrackets.Replace(list))
	}
	return cldr.Fill(pattern, name, brackets.Replace(list))
}
