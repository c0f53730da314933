// Package unicodedata holds the parts of the Unicode Character Database that ECMAScript uses,
// so that the engine does not depend on the Unicode version of the Go release that builds it.
//
// The tables are string constants, decoded on first use. Everything here is safe for concurrent use.
package unicodedata

import (
	"sync"
	"unicode/utf8"
)

// Version is the version of Unicode that the tables come from.
const Version = "17.0.0"

var (
	idStart       = lazyProperty("ID_Start")
	idContinue    = lazyProperty("ID_Continue")
	cased         = lazyProperty("Cased")
	caseIgnorable = lazyProperty("Case_Ignorable")

	simpleFold = lazyMapping(simpleFoldData)
	lowercase  = lazyMapping(lowercaseData)
	uppercase  = lazyMapping(uppercaseData)
)

func lazyProperty(name string) func() Set {
	return sync.OnceValue(func() Set {
		s, _ := LoneProperty(name)
		return s
	})
}

func lazyMapping(data string) func() *Mapping {
	return sync.OnceValue(func() *Mapping { return decodeMapping(data) })
}

// IsIDStart reports whether r has the property ID_Start, which $ and _ do not.
func IsIDStart(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z'
	}
	return idStart().Contains(r)
}

// IsIDContinue reports whether r has the property ID_Continue. ZWNJ, ZWJ and _ do; $ does not.
func IsIDContinue(r rune) bool {
	if r < utf8.RuneSelf {
		return IsIDStart(r) || '0' <= r && r <= '9' || r == '_'
	}
	return idContinue().Contains(r)
}

// IsCased reports whether r has the property Cased.
func IsCased(r rune) bool { return cased().Contains(r) }

// IsCaseIgnorable reports whether r has the property Case_Ignorable.
func IsCaseIgnorable(r rune) bool { return caseIgnorable().Contains(r) }

// SimpleFold returns the simple and common case foldings.
func SimpleFold() *Mapping { return simpleFold() }

// Lowercase returns the full lowercase mappings that depend on neither language nor context.
func Lowercase() *Mapping { return lowercase() }

// Uppercase returns the full uppercase mappings that depend on neither language nor context.
func Uppercase() *Mapping { return uppercase() }

// Property returns the set that \p{name=value} stands for.
func Property(name, value string) (Set, bool) {
	var values []entry
	switch name {
	case "General_Category", "gc":
		values = gc
	case "Script", "sc":
		values = sc
	case "Script_Extensions", "scx":
		values = scx
	}
	data, ok := find(values, value)
	return decodeSet(data), ok
}

// LoneProperty returns the set that \p{name} stands for: a general category or a binary property.
func LoneProperty(name string) (Set, bool) {
	if data, ok := find(binary, name); ok {
		return decodeSet(data), true
	}
	return Property("gc", name)
}

// StringProperty returns the members of a property of strings, or nil if name is not one.
func StringProperty(name string) [][]rune {
	var members [][]rune
	for _, e := range sequences {
		if name == e.name || name == "RGI_Emoji" {
			for r := reader(e.data); r != ""; {
				members = append(members, r.appendList(nil, 0))
			}
		}
	}
	return members
}
