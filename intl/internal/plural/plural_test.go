package plural

import (
	"regexp"
	"strings"
	"testing"

	"github.com/plover-js/plover/intl/internal/decimal"
)

func TestSelect(t *testing.T) {
	for _, c := range []struct {
		locale, kind, number string
		exponent             int
		want                 string
	}{
		{"en-GB", "cardinal", "1", 0, "one"},
		{"en", "cardinal", "1.0", 0, "other"},
		{"en", "ordinal", "112", 0, "other"},
		{"en", "ordinal", "122", 0, "two"},
		{"pt-BR", "cardinal", "0", 0, "one"},
		{"pt-PT", "cardinal", "0", 0, "other"},
		{"fr", "cardinal", "1500000", 0, "other"},
		{"fr", "cardinal", "1.5", 6, "many"},
		{"lv", "cardinal", "0.11", 0, "zero"},
		{"ar", "cardinal", "103.0", 0, "few"},
		{"ar", "cardinal", "103.5", 0, "other"},
		{"gv", "cardinal", "40", 0, "few"},
		{"en", "cardinal", "1000000000000000000000000000001", 0, "other"},
		{"ru", "cardinal", "1000000000000000000000000000001", 0, "one"},
	} {
		_, fraction, _ := strings.Cut(c.number, ".")
		value := decimal.Fixed{Decimal: decimal.FromLiteral(c.number), Fraction: len(fraction)}
		if got := For(c.locale, c.kind).Select(value, c.exponent); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

// The parser trusts the table, so this checks that a new CLDR has no syntax it would misread.
func TestEveryRuleIsUnderstood(t *testing.T) {
	const relation = `[nivwftce]( % 10+)? !?= \d+(\.\.\d+)?(,\d+(\.\.\d+)?)*`
	syntax := regexp.MustCompile(`^` + relation + `( (and|or) ` + relation + `)*$`)
	count := 0
	for _, kind := range []string{"cardinal/", "ordinal/"} {
		for key, condition := range table.Root().All(kind) {
			if count++; !strings.HasSuffix(key, Other) && !syntax.MatchString(condition) {
				t.Errorf("%s%s: %q", kind, key, condition)
			}
		}
	}
	if count < 500 {
		t.Errorf("only %d rules", count)
	}
}
