package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

func init() {
	sections["numbers"] = section{locale: numberFormats}
	sections["currencies"] = section{locale: currencyNames}
	sections["numbering"] = section{shared: numberingData}
}

var numberSymbols = []string{
	"decimal", "group", "currencyDecimal", "currencyGroup", "percentSign", "plusSign", "minusSign",
	"approximatelySign", "exponential", "infinity", "nan",
}

// numberFormats stores a locale's symbols and patterns as SYSTEM/NAME, and its compact patterns as
// SYSTEM/compact/STYLE/MAGNITUDE/COUNT.
func numberFormats(src *source, locale string) values {
	numbers := src.main("cldr-numbers-full", locale, "numbers").at("numbers")
	out := values{
		"system":        numbers.at("defaultNumberingSystem").text(),
		"minGrouping":   numbers.at("minimumGroupingDigits").text(),
		"timeSeparator": numbers.at("symbols-numberSystem-latn", "timeSeparator").text(),
	}
	for key, value := range foreignSystems(src, locale) {
		if system, _, _ := strings.Cut(key, "/"); !numbers.at("symbols-numberSystem-" + system).exists() {
			out[key] = value
		}
	}
	for name, symbols := range numbers.fields() {
		system, ok := strings.CutPrefix(name, "symbols-numberSystem-")
		if !ok {
			continue
		}
		formats := func(kind string) node { return numbers.at(kind + "-numberSystem-" + system) }
		for _, symbol := range numberSymbols {
			symbols.at(symbol).flatten(out, system+"/"+symbol)
		}
		currency := formats("currencyFormats")
		formats("decimalFormats").at("standard").flatten(out, system+"/decimalPattern")
		formats("percentFormats").at("standard").flatten(out, system+"/percentPattern")
		formats("miscPatterns").at("range").flatten(out, system+"/rangePattern")
		currency.at("standard").flatten(out, system+"/currencyPattern")
		currency.at("accounting").flatten(out, system+"/accountingPattern")
		addCounts(out, system+"/currencyName/", currency, "unitPattern-count-")
		addCompact(out, system+"/compact/short/", formats("decimalFormats").at("short", "decimalFormat"))
		addCompact(out, system+"/compact/long/", formats("decimalFormats").at("long", "decimalFormat"))
		addCompact(out, system+"/compact/currency/", currency.at("short", "standard"))
	}
	return out
}

// addCounts stores the plural forms among n's fields at key+COUNT, without those that equal the form "other".
func addCounts(out values, key string, n node, prefix string) {
	other := n.at(prefix + "other").text()
	for name, form := range n.fields() {
		count, ok := strings.CutPrefix(name, prefix)
		if ok && !strings.Contains(count, "-alt-") && (count == "other" || form.text() != other) {
			out[key+count] = form.text()
		}
	}
}

func addCompact(out values, key string, patterns node) {
	for name := range patterns.fields() {
		if power, ok := strings.CutSuffix(name, "-count-other"); ok {
			addCounts(out, key+strconv.Itoa(len(power)-1)+"/", patterns, power+"-count-")
		}
	}
}

// foreignSystems returns a locale's symbols and plain patterns for every numbering system, from CLDR's XML.
// The JSON has only the systems that the locale uses. What neither has comes from the locale's latn.
func foreignSystems(src *source, locale string) values {
	if locale == "" {
		return values{}
	}
	out := foreignSystems(src, src.parent(locale))
	for _, group := range src.ldml("main/"+locale, "numbers").Children {
		store := func(name string, e element) {
			if system := group.attr("numberSystem"); system != "" && e.attr("alt") == "" && e.Text != inheritanceMarker && !e.isDraft() {
				out[system+"/"+name] = e.Text
			}
		}
		for _, child := range group.Children {
			if name := child.XMLName.Local; slices.Contains(numberSymbols, name) {
				store(name, child)
			} else if (name == "percentFormatLength" || name == "currencyFormatLength") && child.attr("type") == "" {
				for _, format := range child.Children {
					kind := strings.TrimSuffix(name, "FormatLength")
					if format.attr("type") == "accounting" {
						kind = "accounting"
					}
					for _, pattern := range format.Children {
						if pattern.XMLName.Local == "pattern" {
							store(kind+"Pattern", pattern)
						}
					}
				}
			}
		}
	}
	return out
}

// currencyNames stores CODE/FIELD. A plural name that equals the display name is left out.
func currencyNames(src *source, locale string) values {
	out := values{}
	fields := map[string]string{"displayName": "name", "symbol": "symbol", "symbol-alt-narrow": "narrow"}
	for code, about := range currenciesOf(src, locale).fields() {
		if format := ownFormat(about); format != ([3]string{}) {
			out[code+"/format"] = strings.Join(completeFormat(src, locale, code, format), "\t")
		}
		for field, key := range fields {
			about.at(field).flatten(out, code+"/"+key)
		}
		addCounts(out, code+"/", about, "displayName-count-")
		if out[code+"/other"] == out[code+"/name"] {
			delete(out, code+"/other")
		}
	}
	return out
}

func currenciesOf(src *source, locale string) node {
	return src.main("cldr-numbers-full", locale, "currencies").at("numbers", "currencies")
}

func ownFormat(currency node) [3]string {
	return [3]string{currency.at("pattern").text(), currency.at("decimal").text(), currency.at("group").text()}
}

// completeFormat fills the gaps in a currency's own pattern and separators. As in ICU's data, they
// come from the locale that gave the currency its format, and not from one that inherits it.
func completeFormat(src *source, locale, code string, format [3]string) []string {
	for ownFormat(currenciesOf(src, src.parent(locale)).at(code)) == format {
		locale = src.parent(locale)
	}
	numbers := src.main("cldr-numbers-full", locale, "numbers").at("numbers")
	return []string{
		cmp.Or(format[0], numbers.at("currencyFormats-numberSystem-latn", "standard").text()),
		cmp.Or(format[1], numbers.at("symbols-numberSystem-latn", "decimal").text()),
		cmp.Or(format[2], numbers.at("symbols-numberSystem-latn", "group").text()),
	}
}

// currentTender returns the first of a region's currencies that is still legal tender.
func currentTender(history node) string {
	for _, entry := range history.items() {
		for code, about := range entry.fields() {
			if !about.at("_to").exists() && about.at("_tender").text() != "false" {
				return code
			}
		}
	}
	return ""
}

// numberingData holds digits, currency precision, each region's currency and plural rules.
func numberingData(src *source) values {
	out := values{}
	for system, about := range src.supplemental("numberingSystems").at("numberingSystems").fields() {
		about.at("_digits").flatten(out, "digits/"+system)
	}
	for code, about := range src.supplemental("currencyData").at("currencyData", "fractions").fields() {
		about.at("_digits").flatten(out, "currencyDigits/"+code)
	}
	for region, history := range src.supplemental("currencyData").at("currencyData", "region").fields() {
		out["tender/"+region] = currentTender(history)
	}
	for kind, file := range map[string]string{"cardinal": "plurals", "ordinal": "ordinals"} {
		for locale, rules := range src.supplemental(file).at("plurals-type-" + kind).fields() {
			for name, rule := range rules.fields() {
				condition, _, _ := strings.Cut(rule.text(), "@") // samples follow
				out[kind+"/"+locale+"/"+strings.TrimPrefix(name, "pluralRule-count-")] = strings.TrimSpace(condition)
			}
		}
	}
	for locale, ranges := range src.supplemental("pluralRanges").at("plurals").fields() {
		for name, result := range ranges.fields() {
			start, end, _ := strings.Cut(strings.TrimPrefix(name, "pluralRange-start-"), "-end-")
			out["range/"+locale+"/"+start+"/"+end] = result.text()
		}
	}
	return out
}
