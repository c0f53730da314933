package langtag

import (
	"errors"
	"fmt"
	"strings"
)

func isAlpha(c byte) bool    { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isAlphanum(c byte) bool { return isAlpha(c) || isDigit(c) }

func matches(s string, class func(byte) bool, shortest, longest int) bool {
	if len(s) < shortest || len(s) > longest {
		return false
	}
	for i := range len(s) {
		if !class(s[i]) {
			return false
		}
	}
	return true
}

// IsLanguage reports whether s is a unicode_language_subtag.
func IsLanguage(s string) bool { return matches(s, isAlpha, 2, 8) && len(s) != 4 }

// IsScript reports whether s is a unicode_script_subtag.
func IsScript(s string) bool { return matches(s, isAlpha, 4, 4) }

// IsRegion reports whether s is a unicode_region_subtag.
func IsRegion(s string) bool { return matches(s, isAlpha, 2, 2) || matches(s, isDigit, 3, 3) }

// IsVariant reports whether s is a unicode_variant_subtag.
func IsVariant(s string) bool {
	return matches(s, isAlphanum, 5, 8) || matches(s, isAlphanum, 4, 4) && isDigit(s[0])
}

// IsType reports whether s can be the value of a -u- key.
func IsType(s string) bool {
	for subtag := range strings.SplitSeq(s, "-") {
		if !isTypeSubtag(subtag) {
			return false
		}
	}
	return true
}

// IsCurrency implements https://tc39.es/ecma402/#sec-iswellformedcurrencycode.
func IsCurrency(s string) bool { return matches(s, isAlpha, 3, 3) }

func isTypeSubtag(s string) bool   { return matches(s, isAlphanum, 3, 8) }
func isUnicodeKey(s string) bool   { return len(s) == 2 && isAlphanum(s[0]) && isAlpha(s[1]) }
func isTransformKey(s string) bool { return len(s) == 2 && isAlpha(s[0]) && isDigit(s[1]) }

// Lower lower-cases the ASCII letters of s and no others, so that the Kelvin sign does not pass for a k.
func Lower(s string) string {
	return strings.Map(func(c rune) rune {
		if 'A' <= c && c <= 'Z' {
			return c | 0x20
		}
		return c
	}, s)
}

// Parse reads a tag, accepting exactly what https://tc39.es/ecma402/#sec-iswellformedlanguagetag does.
func Parse(s string) (Tag, error) {
	p := parser{strings.Split(Lower(s), "-")}
	t, err := p.languageID()
	if err != nil {
		return Tag{}, err
	}
	var seen [128]bool
	for len(p.rest) > 0 {
		singleton := p.take(func(s string) bool { return matches(s, isAlphanum, 1, 1) })
		if singleton == "" {
			return Tag{}, fmt.Errorf("unexpected subtag %.20q", p.rest[0])
		}
		if seen[singleton[0]] {
			return Tag{}, fmt.Errorf("extension %q is repeated", singleton)
		}
		seen[singleton[0]] = true
		before := len(p.rest)
		if err := p.extension(&t, singleton); err != nil {
			return Tag{}, err
		}
		if len(p.rest) == before {
			return Tag{}, fmt.Errorf("extension %q has no valid subtag", singleton)
		}
	}
	return t, nil
}

type parser struct{ rest []string }

// take consumes the next subtag if it is of the wanted kind, and otherwise returns "".
func (p *parser) take(wanted func(string) bool) string {
	if len(p.rest) == 0 || !wanted(p.rest[0]) {
		return ""
	}
	subtag := p.rest[0]
	p.rest = p.rest[1:]
	return subtag
}

func (p *parser) takeAll(wanted func(string) bool) (subtags []string) {
	for subtag := p.take(wanted); subtag != ""; subtag = p.take(wanted) {
		subtags = append(subtags, subtag)
	}
	return subtags
}

func (p *parser) languageID() (Tag, error) {
	t := Tag{Language: p.take(IsLanguage)}
	if t.Language == "" {
		return t, errors.New("it does not start with a language")
	}
	if script := p.take(IsScript); script != "" {
		t.Script = strings.ToUpper(script[:1]) + script[1:]
	}
	t.Region = strings.ToUpper(p.take(IsRegion))
	t.Variants = p.takeAll(IsVariant)
	seen := map[string]bool{}
	for _, variant := range t.Variants {
		if seen[variant] {
			return t, fmt.Errorf("variant %q is repeated", variant)
		}
		seen[variant] = true
	}
	return t, nil
}

func (p *parser) extension(t *Tag, singleton string) (err error) {
	switch singleton {
	case "u":
		t.Attributes = p.takeAll(isTypeSubtag)
		t.Keywords, err = p.fields(isUnicodeKey, true)
	case "t":
		if len(p.rest) > 0 && IsLanguage(p.rest[0]) {
			language, err := p.languageID()
			if err != nil {
				return err
			}
			t.TransformLanguage = &language
		}
		t.TransformFields, err = p.fields(isTransformKey, false)
	case "x":
		t.PrivateUse = strings.Join(p.takeAll(func(s string) bool { return matches(s, isAlphanum, 1, 8) }), "-")
	default:
		if t.Others == nil {
			t.Others = map[string]string{}
		}
		t.Others[singleton] = strings.Join(p.takeAll(func(s string) bool { return matches(s, isAlphanum, 2, 8) }), "-")
	}
	return err
}

// fields reads keys and their values. The first of a repeated key wins.
func (p *parser) fields(isKey func(string) bool, allowBare bool) (map[string]string, error) {
	fields := map[string]string{}
	for key := p.take(isKey); key != ""; key = p.take(isKey) {
		value := strings.Join(p.takeAll(isTypeSubtag), "-")
		if value == "" && !allowBare {
			return nil, fmt.Errorf("field %q has no value", key)
		}
		if _, repeated := fields[key]; !repeated {
			fields[key] = value
		}
	}
	return fields, nil
}
