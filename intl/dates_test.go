package intl_test

import (
	"strings"
	"testing"
	"time"

	"github.com/plover-js/plover/temporal"
)

func TestDatesAndTextMatchNode(t *testing.T) { replay(t, "dates_matrix") }

func TestTemporalValues(t *testing.T) {
	vm := newRuntime(t)
	temporal.Enable(vm)
	for _, c := range [][2]string{
		{`Temporal.PlainDate.from("2024-03-09").toLocaleString("de", {dateStyle: "full"})`, "Samstag, 9. März 2024"},
		{`Temporal.PlainDate.from("-271821-04-19").toLocaleString("en", {era: "short"})`, "4/19/271822 BC"},
		{`Temporal.PlainDateTime.from("2024-03-10T02:30").toLocaleString("en", {timeZone: "America/New_York", timeStyle: "full"})`, "2:30:00 AM"},
		{`Temporal.PlainTime.from("17:05").toLocaleString("fr")`, "17:05:00"},
		{`Temporal.PlainYearMonth.from("2024-03-01[u-ca=gregory]").toLocaleString("en", {dateStyle: "long"})`, "March 2024"},
		{`Temporal.PlainMonthDay.from({monthCode: "M05L", day: 3, calendar: "hebrew"}).toLocaleString("en-u-ca-hebrew")`, "3 Adar I"},
		{`Temporal.ZonedDateTime.from("2024-07-01T12:00[Europe/Berlin]").toLocaleString("de")`, "1.7.2024, 12:00:00 MESZ"},
		{`Temporal.ZonedDateTime.from("2024-07-01T12:00[Asia/Tokyo]").toLocaleString("de")`, "1.7.2024, 12:00:00 GMT+9"},
		{`new Temporal.Instant(-1n).toLocaleString("en-GB")`, "31/12/1969, 23:59:59"},
		{`Temporal.Duration.from("PT2H").toLocaleString("en", {style: "long"})`, "2 hours"},
		{`new Intl.DateTimeFormat("en", {dateStyle: "medium"}).formatRange(Temporal.PlainDate.from("2024-03-09"), Temporal.PlainDate.from("2024-03-21"))`, "Mar 9\u2009–\u200921, 2024"},
		{`Temporal.PlainDate.from("2024-03-09[u-ca=roc]").toLocaleString("en")`, "RangeError: Cannot format a Temporal.PlainDate of the roc calendar in the gregory calendar"},
		{`Temporal.PlainTime.from("17:05").toLocaleString("en", {year: "numeric"})`, "TypeError: The options ask for no field that a Temporal.PlainTime has"},
	} {
		if got := run(t, vm, "try { "+c[0]+" } catch (error) { String(error) }"); got != c[1] {
			t.Errorf("%s\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

// Node answers these otherwise; docs/intl-dates.md says why we do not.
func TestDeliberateDifferencesFromNode(t *testing.T) {
	expect(t, [][2]string{
		{`new Date(0).toLocaleDateString("en-u-ca-iso8601", {dateStyle: "long"})`, "1970 January 1"},
		{`new Date(-5e12).toLocaleDateString("en-u-ca-japanese", {dateStyle: "long"})`, "July 23, 1811 AD"},
		{`new Intl.DateTimeFormat("en", {calendar: "islamic"}).resolvedOptions().calendar`, "islamic-tbla"},
		{`new Intl.DateTimeFormat("en", {timeZone: "asia/kolkata"}).resolvedOptions().timeZone`, "Asia/Kolkata"},
		{`new Intl.DateTimeFormat("de", {timeZoneName: "shortOffset", hour: "2-digit", minute: "2-digit"}).formatRange(0, 6e4)`, "00:00–00:01 Uhr GMT+0"},
		{`new Date("2024-12-31").toLocaleDateString("gd", {year: "numeric", month: "short"})`, "Dùbh 2024"},
	})
}

func TestLoneSurrogatesSurvive(t *testing.T) {
	expect(t, [][2]string{
		{`escape("i\ud800i\ud801\udc28\udc00".toLocaleUpperCase("tr"))`, "%u0130%uD800%u0130%uD801%uDC00%uDC00"},
		{`[...new Intl.Segmenter().segment("a\udc00\ud800")].map(s => escape(s.segment))`, "a,%uDC00,%uD800"},
	})
}

func TestDateMethodsFollowTheRuntimesZone(t *testing.T) {
	vm := newRuntime(t)
	var got []string
	for hours := range 2 {
		vm.SetTimeZone(time.FixedZone("", hours*3600))
		got = append(got, run(t, vm, `new Date(0).toLocaleTimeString("de")`))
	}
	if want := "00:00:00 01:00:00"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestDisplayNamesOfLongAndRetiredCodes(t *testing.T) {
	expect(t, [][2]string{
		{`new Intl.DisplayNames("de", {type: "language"}).of("zh-Hant-TW")`, "Chinesisch (Traditionell, Taiwan)"},
		{`new Intl.DisplayNames("en", {type: "language"}).of("en-GB-oxendict")`, "British English (Oxford English Dictionary spelling)"},
		{`new Intl.DisplayNames("en", {type: "region"}).of("UK")`, "United Kingdom"},
	})
}

func TestCasingOfASCIIFollowsTheLanguage(t *testing.T) {
	expect(t, [][2]string{
		{`["en", "tr", "az-AZ", "lt", undefined].map(tag => "iI".toLocaleUpperCase(tag) + "iI".toLocaleLowerCase(tag))`, "IIii,İIiı,İIiı,IIii,IIii"},
	})
}
