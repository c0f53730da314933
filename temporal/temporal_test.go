package temporal_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/temporal"
)

func newRuntime() *goja.Runtime {
	r := goja.New()
	temporal.Enable(r)
	return r
}

func run(t testing.TB, r *goja.Runtime, source string) goja.Value {
	t.Helper()
	v, err := r.RunString(source)
	if err != nil {
		t.Fatalf("%.200s: %v", source, err)
	}
	return v
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func location(t testing.TB, name string) *time.Location {
	t.Helper()
	zone, err := temporal.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func expect(t *testing.T, r *goja.Runtime, source, want string) {
	t.Helper()
	if got := run(t, r, source).String(); got != want {
		t.Errorf("%s\n got %s\nwant %s", source, got, want)
	}
}

func TestScripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/scripts/*.js")
	if len(paths) == 0 {
		t.Fatal("no scripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			r := newRuntime()
			var output strings.Builder
			if err := r.Set("print", func(line string) { output.WriteString(line + "\n") }); err != nil {
				t.Fatal(err)
			}
			run(t, r, readFile(t, path))
			if want := readFile(t, strings.TrimSuffix(path, ".js")+".out"); output.String() != want {
				t.Errorf("got %swant %s", &output, want)
			}
		})
	}
}

// Each case in the file is an expression and, indented on the next line, its string or the start of its error.
func TestCases(t *testing.T) {
	r := newRuntime()
	run(t, r, "var {Duration, Instant, PlainDate, PlainDateTime, PlainMonthDay, PlainTime, PlainYearMonth, ZonedDateTime} = Temporal")
	var source string
	for line := range strings.Lines(readFile(t, "testdata/cases.txt")) {
		want, isAnswer := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "\t")
		if !isAnswer {
			source = line
			continue
		}
		got := run(t, r, "try { String("+source+") } catch (e) { String(e) }").String()
		if got != want && (!strings.Contains(want, "Error") || !strings.HasPrefix(got, want)) {
			t.Errorf("%s got %s\nwant %s", source, got, want)
		}
	}
}

func TestNowReadsTheRuntimesClockAndZone(t *testing.T) {
	r := newRuntime()
	r.SetTimeSource(func() time.Time { return time.Date(2024, 7, 1, 23, 30, 0, 123456789, time.UTC) })
	expect(t, r, "Temporal.Now.instant().toString()", "2024-07-01T23:30:00.123456789Z")
	expect(t, r, "Temporal.Now.instant().epochMilliseconds === Date.now()", "true")
	expect(t, r, "Temporal.Now.plainDateISO('Asia/Tokyo').toString()", "2024-07-02")

	for want, zone := range map[string]*time.Location{
		"UTC 23 23":        time.UTC,
		"Asia/Kolkata 5 5": location(t, "Asia/Calcutta"),
		"Europe/Paris 1 1": location(t, "Europe/Paris"),
		"Etc/GMT+5 18 18":  location(t, "Etc/GMT+5"),
		"+01:00 0 0":       time.FixedZone("CET", 3600), // the IANA zone of that name has summer time
	} {
		r.SetTimeZone(zone)
		expect(t, r, "[Temporal.Now.timeZoneId(), Temporal.Now.plainTimeISO().hour, new Date().getHours()].join(' ')", want)
	}
}

func TestDateAgreesAroundTransitions(t *testing.T) {
	for _, name := range []string{"America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "Pacific/Apia"} {
		r := newRuntime()
		r.SetTimeZone(location(t, name))
		expect(t, r, `
			const wrong = [], zone = Temporal.Now.timeZoneId();
			let change = Temporal.Instant.from("2011-01-01T00:00Z").toZonedDateTimeISO(zone);
			for (let i = 0; i < 6; i++) {
				change = change.getTimeZoneTransition("next");
				for (let minutes = -90; minutes <= 90; minutes += 15) {
					const wall = change.toPlainDateTime().add({minutes}), want = wall.toZonedDateTime(zone).epochMilliseconds;
					if (+new Date(wall.year, wall.month - 1, wall.day, wall.hour, wall.minute) !== want ||
						Date.parse(wall.toString()) !== want) wrong.push(wall + zone);
				}
			}
			wrong.join()`, "")
	}
}

func TestLocaleFormatter(t *testing.T) {
	const source = "[new Temporal.PlainDate(2024, 2, 29), new Temporal.Duration(3)].map(v => v.toLocaleString('fr')).join()"
	expect(t, newRuntime(), source, "2024-02-29,P3Y")

	r := goja.New()
	temporal.SetLocaleFormatter(r, func(_ *goja.Runtime, this, locales, _ goja.Value) goja.Value {
		if v, ok := temporal.ValueOf(this); ok {
			return goja.StringValue(fmt.Sprint(v.Kind, " ", locales))
		}
		d, _ := temporal.DurationOf(this)
		return goja.NumberValue(d[0])
	})
	temporal.Enable(r)
	expect(t, r, source, "PlainDate fr,3")
}

// Enable only reserves two properties. Creating the 300 or so functions would take hundreds of allocations.
func TestEnableCreatesNothing(t *testing.T) {
	plain := testing.AllocsPerRun(100, func() { goja.New() })
	if extra := testing.AllocsPerRun(100, func() { newRuntime() }) - plain; extra > 24 {
		t.Errorf("Enable makes %v allocations", extra)
	}
}

// With -race this also checks that runtimes share no mutable state.
func TestConcurrentRuntimes(t *testing.T) {
	program := goja.MustCompile("operations.js", readFile(t, "testdata/operations.js")+`
		const next = operations(1, false);
		Array.from({length: 200}, () => { try { return String(eval(next())) } catch (e) { return e.name } }).join("\n")`, false)
	var results [8]string
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() {
			v, err := newRuntime().RunProgram(program)
			if err != nil {
				t.Error(err)
				return
			}
			results[i] = v.String()
		})
	}
	group.Wait()
	for i, result := range results {
		if result != results[0] {
			t.Errorf("runtimes 0 and %d disagree", i)
		}
	}
}
