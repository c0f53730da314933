package intl_test

import "testing"

func TestNumbersMatchNodeAcrossLocales(t *testing.T) {
	replay(t, "numbers_matrix",
		// TestWhereNodeIsWrong has the right answers.
		`fraction@shared`,
		`^pl\tNumberFormat\t.*("name"|"liter").*"compact"`,
		`literal@shared:–\x{200f}`,
	)
}

func TestRandomOptionsMatchNode(t *testing.T) {
	replay(t, "options_matrix",
		// TestWhereNodeIsWrong has the right answers.
		`Precision".*stripIfInteger`,
		`"roundingIncrement":(2|5).*RangeError$`,
		`DurationFormat\t.*\t[^;]*[^\d٠-٩]:`,
	)
}

func TestWhereNodeIsWrong(t *testing.T) {
	expect(t, [][2]string{
		{`new Intl.NumberFormat("en", {style: "currency", currency: "CHF"}).formatRangeToParts(3, 5).map(p => p.source[1]).join("")`, "hhttthnnn"},
		{`new Intl.NumberFormat("pl", {style: "unit", unit: "liter", unitDisplay: "long", notation: "compact"}).format(1234)`, "1,2\u00a0tys. litrów"},
		{`new Intl.NumberFormat("he", {notation: "compact", compactDisplay: "long"}).formatRangeToParts(3, 1500)[2].source`, "endRange"},
		{`new Intl.NumberFormat("en", {roundingPriority: "lessPrecision", trailingZeroDisplay: "stripIfInteger"}).resolvedOptions().roundingPriority`, "lessPrecision"},
		{`new Intl.NumberFormat("en", {roundingIncrement: 25}).format(40)`, "50"},
		{`new Intl.DurationFormat("en", {seconds: "numeric"}).format({minutes: 1, seconds: 2})`, "1 min, 2"},
		{`new Intl.NumberFormat("en-DE", {style: "currency", currency: "TRY", currencyDisplay: "name"}).format(2.5)`, "TRY\u00a02.50 Turkish Lira"},
		{`new Intl.NumberFormat("ccp", {notation: "scientific"}).format(3e12)`, "𑄹E𑄷𑄸"},
		{`new Intl.Locale("en-IN").getTimeZones()`, "Asia/Kolkata"},
	})
}

func TestCurrencyFormatsAreNodes(t *testing.T) {
	const money = `((tag, currency) => (-12345.5).toLocaleString(tag, {style: "currency", currency, currencySign: "accounting"}))`
	expect(t, [][2]string{
		{money + `("en-SE", "EUR")`, "-€12,345.50"},
		{money + `("en-SE", "USD")`, "-12\u00a0345,50\u00a0US$"},
		{money + `("en-DE", "USD")`, "-US$12,345.50"},
		{money + `("pt-CV", "EUR")`, "-12\u00a0345$50\u00a0€"},
		{money + `("tr", "USD")`, "($12.345,50)"},
		{money + `("tr-TR", "USD")`, "-$12.345,50"},
	})
}

func TestPluralRulesNegotiatePastLanguagesWithoutRules(t *testing.T) {
	expect(t, [][2]string{
		{`new Intl.PluralRules(["qu-BO", "es"]).resolvedOptions().locale`, "es"},
		{`Intl.PluralRules.supportedLocalesOf(["qu", "gv", "en-US"])`, "gv,en-US"},
	})
}

func TestExactValues(t *testing.T) {
	const format = `new Intl.NumberFormat("en", {maximumFractionDigits: 30}).format`
	expect(t, [][2]string{
		{format + `(" 12345678901234567890.000000000000000000015\n")`, "12,345,678,901,234,567,890.000000000000000000015"},
		{format + `("0x20000000000001")`, "9,007,199,254,740,993"},
		{format + `("-1e-400")`, "-0"},
		{format + `("1e400")`, "∞"},
		{format + `("1_0")`, "NaN"},
		{`(2n ** 70n).toLocaleString("de")`, "1.180.591.620.717.411.303.424"},
		{`new Intl.PluralRules("ru").select(10n ** 30n + 1n)`, "one"},
		{`new Intl.DurationFormat("en", {style: "digital"}).format({seconds: 2 ** 53 - 1, nanoseconds: 1})`, "0:00:9007199254740991.000000001"},
	})
}

func TestToLocaleString(t *testing.T) {
	expect(t, [][2]string{
		{`[1234.5, null, 6789n].toLocaleString("de")`, "1.234,5,,6.789"},
		{`new Float64Array([0.5]).toLocaleString("en", {style: "percent"})`, "50%"},
		{`[1000..toLocaleString(), 1000..toLocaleString("de"), 1000..toLocaleString()].join(" ")`, "1,000 1.000 1,000"},
		// A cached formatter must not hide a change to the same options object.
		{`(o => [1..toLocaleString("en", o), (o.style = "percent", 1..toLocaleString("en", o))])({})`, "1,100%"},
		{`1..toLocaleString("")`, `RangeError: Invalid language tag "": it does not start with a language`},
		{`Number.prototype.toLocaleString.call(1n)`, "TypeError: Number.prototype.toLocaleString requires a Number"},
	})
}

func TestDurations(t *testing.T) {
	expect(t, [][2]string{
		{`["sr", "sv-FI", "af"].map(tag => new Intl.DurationFormat(tag, {style: "digital"}).format("PT2H5M"))`, "2:05:00,2.05.00,2:05:00"},
		{`new Intl.DurationFormat("en", {style: "digital"}).format({seconds: -5})`, "-0:00:05"},
		{`new Intl.DurationFormat("en", {hours: "numeric", minutes: "long"})`, `RangeError: Option minutes cannot be "long" after a numeric unit`},
	})
}

func TestLists(t *testing.T) {
	expect(t, [][2]string{
		{`new Intl.ListFormat("en").format(["\ud800", "\udc00"]) === "\ud800 and \udc00"`, "true"},
		{`["hielo", "hijo", "11", "110"].map(last => new Intl.ListFormat("es", {type: last > 0 ? "disjunction" : "conjunction"}).format(["a", last]))`,
			"a y hielo,a e hijo,a u 11,a o 110"},
		{`new Intl.ListFormat("en").format(["a", 1])`, "TypeError: Element 1 of the list is not a string"},
	})
}

func TestLocales(t *testing.T) {
	expect(t, [][2]string{
		{`Intl.getCanonicalLocales(["SH-yu", "abcdef-DD", "en-u-kn-yes-ca-islamicc-rg-cn11", "en-t-iw-m0-names"])`,
			"sr-Latn-RS,abcdef-DE,en-u-ca-islamic-civil-kn-rg-cnbj,en-t-he-m0-prprname"},
		{`["und", "zh-TW", "abcdef", "und-Xxxx"].map(tag => new Intl.Locale(tag).maximize())`, "en-Latn-US,zh-Hant-TW,abcdef,und-Xxxx"},
		{`Intl.NumberFormat.supportedLocalesOf(["tlh", "de-XX-u-nu-thai", "zh-HK", "und"])`, "de-XX-u-nu-thai,zh-HK"},
		{`new Intl.NumberFormat(["tlh", "de-XX-u-ca-roc-nu-thai"]).resolvedOptions().locale`, "de-u-nu-thai"},
		{`new Intl.NumberFormat("de-u-nu-thai", {numberingSystem: "DEVA"}).resolvedOptions().locale`, "de"},
		{`new Intl.NumberFormat("de-x-u-nu-thai").resolvedOptions().numberingSystem`, "latn"},
		{`JSON.stringify(new Intl.Locale("en-u-rg-afzzzz").getWeekInfo())`, `{"firstDay":6,"weekend":[4,5]}`},
		{`new Intl.Locale("de-1996-1996")`, `RangeError: Invalid language tag "de-1996-1996": variant "1996" is repeated`},
	})
}
