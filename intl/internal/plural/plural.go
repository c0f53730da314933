// Package plural evaluates CLDR's plural rules: https://unicode.org/reports/tr35/tr35-numbers.html#Language_Plural_Rules.
package plural

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/plover-js/plover/intl/internal/cldr"
	"github.com/plover-js/plover/intl/internal/decimal"
)

var table = cldr.Open("numbering")

// Other is the category that every language has.
const Other = "other"

var categories = []string{"zero", "one", "two", "few", "many"}

// Rules chooses among a language's plural categories. It is safe for concurrent use.
type Rules struct {
	language string
	rules    []rule
}

// A rule holds if all relations of one of its alternatives do.
type rule struct {
	category     string
	alternatives [][]relation
}

type relation struct {
	operand byte
	modulus uint64 // 0 for none
	negated bool
	ranges  [][2]uint64
}

// parsed holds the rules by type and CLDR locale, so its size is bounded.
var parsed sync.Map

// Has reports whether CLDR has rules for a tag's language.
func Has(tag string) bool {
	language, _, _ := strings.Cut(tag, "-")
	_, ok := table.Root().Lookup("cardinal/" + language + "/" + Other)
	return ok
}

// For returns a locale's rules of type "cardinal" or "ordinal".
func For(locale, kind string) *Rules {
	locale = cldr.Resolve(locale)
	key := [2]string{kind, locale}
	if rules, ok := parsed.Load(key); ok {
		return rules.(*Rules)
	}
	language, _, _ := strings.Cut(locale, "-")
	prefix := kind + "/" + locale + "/"
	if _, ok := table.Root().Lookup(prefix + Other); !ok {
		prefix = kind + "/" + language + "/"
	}
	rules := &Rules{language: language}
	for _, category := range categories {
		if condition, ok := table.Root().Lookup(prefix + category); ok {
			rules.rules = append(rules.rules, rule{category, parseCondition(condition)})
		}
	}
	parsed.Store(key, rules)
	return rules
}

// parseCondition reads a condition from CLDR, such as "v = 0 and i % 10 = 2..4 or n != 1,7".
func parseCondition(condition string) (alternatives [][]relation) {
	integer := func(s string) uint64 {
		n, _ := strconv.ParseUint(s, 10, 64)
		return n
	}
	for alternative := range strings.SplitSeq(condition, " or ") {
		var relations []relation
		for text := range strings.SplitSeq(alternative, " and ") {
			left, right, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "=")
			left, negated := strings.CutSuffix(left, "!")
			_, modulus, _ := strings.Cut(left, "%")
			r := relation{operand: left[0], modulus: integer(modulus), negated: negated}
			for item := range strings.SplitSeq(right, ",") {
				low, high, _ := strings.Cut(item, "..")
				r.ranges = append(r.ranges, [2]uint64{integer(low), integer(cmp.Or(high, low))})
			}
			relations = append(relations, r)
		}
		alternatives = append(alternatives, relations)
	}
	return alternatives
}

// Categories returns the language's categories in the order zero, one, two, few, many, other.
func (r *Rules) Categories() []string {
	var names []string
	for _, rule := range r.rules {
		names = append(names, rule.category)
	}
	return append(names, Other)
}

// Select returns the category of a number shown as value × 10^exponent.
func (r *Rules) Select(value decimal.Fixed, exponent int) string {
	if value.Kind != decimal.Finite || len(r.rules) == 0 {
		return Other
	}
	o := newOperands(value, exponent)
	for _, rule := range r.rules {
		for _, relations := range rule.alternatives {
			if !slices.ContainsFunc(relations, o.fails) {
				return rule.category
			}
		}
	}
	return Other
}

// SelectRange returns the category of a range from the categories of its ends.
func (r *Rules) SelectRange(start, end string) string {
	return cmp.Or(table.Root().Get("range/"+r.language+"/"+start+"/"+end), Other)
}

// operands are named as in https://unicode.org/reports/tr35/tr35-numbers.html#Operands.
type operands struct{ i, v, w, f, t, e uint64 }

func newOperands(value decimal.Fixed, exponent int) operands {
	d := value.Shift(exponent)
	shown, significant := max(value.Fraction-exponent, 0), d.FractionDigits()
	return operands{
		i: digitsBetween(d, d.Magnitude(), 0),
		v: uint64(shown), f: digitsBetween(d, -1, -shown),
		w: uint64(significant), t: digitsBetween(d, -1, -significant),
		e: uint64(max(exponent, -exponent)),
	}
}

// digitsBetween returns the integer that a run of digits spells. One that is too long keeps its low digits
// and stays large, which is all that a rule can tell.
func digitsBetween(d decimal.Decimal, high, low int) (n uint64) {
	const large = 1e17
	for m := high; m >= low; m-- {
		if n = n*10 + uint64(d.Digit(m)); n >= large {
			n = n%large + large
		}
	}
	return n
}

func (o *operands) fails(r relation) bool {
	var n uint64
	switch r.operand {
	case 'n':
		if o.w > 0 {
			return !r.negated // ranges hold only integers
		}
		n = o.i
	case 'i':
		n = o.i
	case 'v':
		n = o.v
	case 'w':
		n = o.w
	case 'f':
		n = o.f
	case 't':
		n = o.t
	case 'c', 'e':
		n = o.e
	}
	if r.modulus != 0 {
		n %= r.modulus
	}
	return slices.ContainsFunc(r.ranges, func(bounds [2]uint64) bool { return bounds[0] <= n && n <= bounds[1] }) == r.negated
}
