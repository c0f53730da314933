package intl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/langtag"
	"github.com/plover-js/plover/intl/internal/locale"
	"github.com/plover-js/plover/intl/internal/number"
)

// parseTag throws a RangeError for a tag that is not well formed.
func parseTag(vm *goja.Runtime, text string) langtag.Tag {
	tag, err := langtag.Parse(text)
	if err != nil {
		panic(vm.NewRangeError("Invalid language tag %.60q: %v", text, err))
	}
	return tag
}

func languageOf(tag string) string {
	language, _, _ := strings.Cut(tag, "-")
	return language
}

// regionOf returns the region that an available locale names, or "".
func regionOf(available string) string {
	for subtag := range strings.SplitSeq(strings.TrimPrefix(available, languageOf(available)), "-") {
		if langtag.IsRegion(subtag) {
			return subtag
		}
	}
	return ""
}

// canonicalTag returns the canonical form of a string or an Intl.Locale.
func canonicalTag(vm *goja.Runtime, v goja.Value) string {
	if tag := goja.SlotOf[localeSlot](v); tag != nil {
		return tag.String()
	}
	text := toString(v)
	canonicalize := func() string { return locale.Canonicalize(parseTag(vm, text)).String() }
	if len(text) > longestCachedTag {
		return canonicalize()
	}
	type tagKey string
	return cached(vm, tagKey(text), canonicalize)
}

// canonicalizeLocaleList implements https://tc39.es/ecma402/#sec-canonicalizelocalelist.
func canonicalizeLocaleList(vm *goja.Runtime, locales goja.Value) []string {
	if goja.IsUndefined(locales) {
		return nil
	}
	if goja.IsString(locales) || goja.SlotOf[localeSlot](locales) != nil {
		return []string{canonicalTag(vm, locales)}
	}
	var tags []string
	seen := map[string]bool{}
	list := locales.ToObject(vm)
	for k := range goja.LengthOfArrayLike(list) {
		vm.CheckInterrupt()
		if !goja.HasProperty(list, goja.IntValue(k)) {
			continue
		}
		element := goja.GetKey(list, goja.IntValue(k))
		if _, isObject := element.(*goja.Object); !isObject && !goja.IsString(element) {
			panic(vm.NewTypeError("A locale must be a string or an object"))
		}
		if tag := canonicalTag(vm, element); !seen[tag] {
			seen[tag] = true
			tags = append(tags, tag)
		}
	}
	return tags
}

// extensionKey is one of a service's [[RelevantExtensionKeys]] with the option that can override it.
type extensionKey struct {
	key    string
	option string // "" for undefined
	// ignoreExtension stands for an option of null, which discards the tag's keyword.
	ignoreExtension bool
	supported       func(dataLocale, value string) bool
}

// numberingSystemKey describes the nu key.
func numberingSystemKey(option string) extensionKey {
	return extensionKey{key: "nu", option: option, supported: func(_, system string) bool {
		_, ok := number.Digits(system)
		return ok
	}}
}

// resolvedLocale is the result of resolveLocale.
type resolvedLocale struct {
	locale     string // base with the keywords that were honoured
	base       string // an available locale, such as zh-TW
	dataLocale string // the CLDR locale that holds base's data, such as zh-Hant
	values     map[string]string
}

// value returns what was chosen for a key, or "" if the locale's default applies.
func (r resolvedLocale) value(key string) string { return r.values[key] }

func (r resolvedLocale) numberingSystem() string {
	if system := r.value("nu"); system != "" {
		return system
	}
	return number.DefaultSystem(r.dataLocale)
}

// resolveLocale implements https://tc39.es/ecma402/#sec-resolvelocale for canonical tags.
func resolveLocale(vm *goja.Runtime, requested []string, keys ...extensionKey) resolvedLocale {
	var result resolvedLocale
	var found langtag.Tag
	for _, tag := range requested {
		if match, ok := locale.Match(tag); ok {
			result.base = match
			if strings.Contains(tag, "-u-") {
				found = parseTag(vm, tag)
			}
			break
		}
	}
	if result.base == "" {
		result.base = defaultLocale(vm)
	}
	result.locale, result.dataLocale = result.base, cldr.Resolve(result.base)

	var honoured []string
	for _, k := range keys {
		if k.ignoreExtension {
			continue
		}
		var value, keyword string
		if wanted, ok := found.Keyword(k.key); ok && k.supported(result.dataLocale, cmp.Or(wanted, "true")) {
			value, keyword = cmp.Or(wanted, "true"), strings.TrimSuffix(k.key+"-"+wanted, "-")
		}
		if k.option != "" {
			option := cmp.Or(locale.CanonicalizeValue(k.key, k.option), "true")
			if option != value && k.supported(result.dataLocale, option) {
				value, keyword = option, ""
			}
		}
		if value != "" {
			if result.values == nil {
				result.values = map[string]string{}
			}
			result.values[k.key] = value
		}
		if keyword != "" {
			honoured = append(honoured, keyword)
		}
	}
	if len(honoured) > 0 {
		slices.Sort(honoured)
		result.locale += "-u-" + strings.Join(honoured, "-")
	}
	return result
}

// serviceStatics returns the properties of the constructor of a service that has every locale.
func serviceStatics() []goja.Member { return supportedLocalesOf(canonicalizeLocaleList) }

// supportedLocalesOf implements https://tc39.es/ecma402/#sec-filterlocales for a service that reads its locales with read.
func supportedLocalesOf(read func(*goja.Runtime, goja.Value) []string) []goja.Member {
	return []goja.Member{goja.Method("supportedLocalesOf", 1, func(vm *goja.Runtime, call goja.FunctionCall) goja.Value {
		requested := read(vm, call.Argument(0))
		coerceOptionsToObject(vm, call.Argument(1)).localeMatcher()
		return stringArray(vm, slices.DeleteFunc(requested, func(tag string) bool {
			_, ok := locale.Match(tag)
			return !ok
		}))
	})}
}
