package main

import (
	"testing"

	"github.com/plover-js/plover/go/plover"
)

func TestBudgets(t *testing.T) {
	u := newUser(t, nil)
	run := func(name string, want outcome) {
		u.expect(want, "--timeout", "10m", "--max-memory", "64MiB", realPath("testdata/budgets/"+name+".js"))
	}
	run("memory-ropes", outcome{status: exitFailure, stderr: "memory limit reached"})
	if plover.HasNative {
		run("hang-collator-accents", prints("-1"))
		run("hang-greek-upper", prints("1"))
	}
}

func TestDateIntlAndTemporalShareTheZone(t *testing.T) {
	if !plover.HasNative {
		t.Skip("this build has no Intl or Temporal")
	}
	const code = `for (const text of ["2027-01-15T12:00Z", "2027-07-15T12:00Z"]) {
		const date = new Date(text), zoned = Temporal.Instant.from(text).toZonedDateTimeISO(Temporal.Now.timeZoneId());
		print(date.getHours(), +date.toLocaleString("en", { hour: "numeric", hourCycle: "h23" }), zoned.hour);
	}`
	u := newUser(t, nil)
	for zone, want := range map[string]string{
		"America/Vancouver":             "5 5 5\n5 5 5",
		":Europe/Paris":                 "13 13 13\n14 14 14",
		"JST-9":                         "21 21 21\n21 21 21",
		"<-0330>3:30":                   "8 8 8\n8 8 8",
		"CET-1CEST,M3.5.0,M10.5.0/3":    "13 13 13\n14 14 14",
		"AEST-10AEDT,M10.1.0,M4.1.0/3":  "23 23 23\n22 22 22",
		"neither a name nor a rule, 12": "12 12 12\n12 12 12",
	} {
		u.env = []string{"TZ=" + zone}
		u.expect(prints(want), "-e", code)
	}
}
