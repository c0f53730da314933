package plover_test

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/plover"
)

type account struct {
	Name   string
	Opened time.Time
	Limits map[string]int
	Key    []byte
}

func (account) Close() {}

// play runs source with some effects, and returns what it printed and how often the host was called.
func play(t *testing.T, options plover.Options, source string) (output string, calls int, err error) {
	options.Intl, options.Temporal = true, true
	vm, err := plover.New(t.Context(), options)
	if err != nil {
		return "", 0, err
	}
	must(t, vm.Set("print", func(line string) { output += line + "\n" }))
	for name, function := range map[string]any{
		"echo":  func(v goja.Value) goja.Value { calls++; return v },
		"raise": func(v goja.Value) { calls++; panic(v) },
		"fail":  func() error { calls++; return errors.New("no luck") },
		"stamp": func() int64 { calls++; return vm.Now().UnixMilli() },
		"account": func() account {
			calls++
			return account{"a", time.UnixMilli(5), map[string]int{"z": 1, "y": 2, "x": 3}, []byte{7}}
		},
	} {
		must(t, vm.Set(name, plover.Effect(vm, name, function)))
	}
	_, err = vm.RunString(source)
	return output, calls, cmp.Or(err, plover.Close(vm))
}

func record(t *testing.T, source string) (journal, output string) {
	t.Helper()
	var buffer bytes.Buffer
	output, _, err := play(t, plover.Options{Record: &buffer, Locale: "de", TimeZone: "Asia/Tokyo"}, source)
	must(t, err)
	return buffer.String(), output
}

func replay(t *testing.T, journal, source string) (string, error) {
	t.Helper()
	output, calls, err := play(t, plover.Options{Replay: strings.NewReader(journal)}, source)
	if calls > 0 {
		t.Errorf("the replay called the host %d times", calls)
	}
	return output, err
}

const mixed = `print(new Date().toLocaleString()); print(Math.random()); print(stamp()); print(Temporal.Now.zonedDateTimeISO());
	print(echo("é")); try { fail() } catch (e) { print(e.stack) }`

func TestReplayRepeatsTheRun(t *testing.T) {
	journal, want := record(t, mixed)
	for name, text := range map[string]string{
		"as written": journal,
		"on Windows": "\ufeff" + strings.ReplaceAll(journal, "\n", "\r\n\r\n"),
		"respelled":  strings.TrimSpace(strings.NewReplacer("é", `\u00e9`, `["`, `[ "`).Replace(journal)),
	} {
		if got, err := replay(t, text, mixed); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestEffectsCopyData(t *testing.T) {
	for source, want := range map[string]string{
		`[undefined, null, true, NaN, -Infinity, -0, 1e21, 5e-324, 2n ** 70n, "", "<\0\u2028🎉", "\ud800x"].every(v => Object.is(echo(v), v))`: "true",

		`JSON.stringify(echo({z: [1, {}], $bigint: "1", $: 0, ["__proto__"]: 2, a: []}))`:                   `{"z":[1,{}],"$bigint":"1","$":0,"__proto__":2,"a":[]}`,
		`JSON.stringify(echo({"\ud800": 1, "\ufffd": 2}))`:                                                  "TypeError",
		`[echo(new Date(7)).getTime(), echo(new Date(NaN)), echo(Uint8Array.of(1, 2).subarray(1)).toHex()]`: "7,Invalid Date,02",

		`JSON.stringify(account())`:                                                             `{"Key":{"0":7},"Limits":{"x":3,"y":2,"z":1},"Name":"a","Opened":"1970-01-01T00:00:00.005Z"}`,
		`let n = 0; echo({get n() { return ++n }}); n`:                                          "1",
		`try { raise(new RangeError("r")) } catch (e) { e instanceof RangeError && e.message }`: "r",
		`try { raise(null) } catch (e) { String(e) }`:                                           "null",
		`try { fail() } catch (e) { String(e) }`:                                                "GoError: no luck",

		`echo(() => 1)`:                    "TypeError",
		`echo(new Uint8Array(7e7))`:        "RangeError",
		`echo(Symbol())`:                   "TypeError",
		`echo(new Map([[1, 2]]))`:          "TypeError",
		`echo(Promise.resolve())`:          "TypeError",
		`const a = []; a.push(a); echo(a)`: "TypeError",
	} {
		script := fmt.Sprintf("try { print(eval(%q)) } catch (e) { print(e.name) }", source)
		journal, recorded := record(t, script)
		replayed, err := replay(t, journal, script)
		plain, _, _ := play(t, plover.Options{}, script)
		if want += "\n"; recorded != want || replayed != want || plain != want || err != nil {
			t.Errorf("%s\nrecorded %sreplayed %splain %swant %s%v", source, recorded, replayed, plain, want, err)
		}
	}
}

func TestDivergence(t *testing.T) {
	journal, _ := record(t, `echo(1); echo({a: 1, b: 2})`)
	const second = `echo({"a":1,"b":2})`
	for source, want := range map[string]plover.DivergenceError{
		`echo(1); try { echo({b: 2, a: 1}) } finally { print("went on") }`: {Line: 3, Recorded: second, Replayed: `echo({"b":2,"a":1})`},

		`echo(1, undefined)`:                   {Line: 2, Recorded: `echo(1)`, Replayed: `echo(1, {"$undefined":true})`},
		`echo(1); print(Math.random())`:        {Line: 3, Recorded: second, Replayed: `@random()`},
		`echo(1)`:                              {Line: 3, Recorded: second, Replayed: "the end of the run"},
		`echo(1); echo({a: 1, b: 2}); stamp()`: {Line: 4, Recorded: "the end of the run", Replayed: `stamp()`},
	} {
		output, err := replay(t, journal, source)
		if got, ok := errors.AsType[*plover.DivergenceError](err); !ok || *got != want || output != "" {
			t.Errorf("%s\n got %q, %v\nwant %v", source, output, err, &want)
		}
	}
}

func TestJournalCutAtEveryByte(t *testing.T) {
	journal, whole := record(t, mixed)
	for cut := strings.Index(journal, "\n"); cut < len(journal)-1; cut++ {
		calls := strings.Count(journal[:cut+1], "\n") - 1
		output, err := replay(t, journal[:cut], mixed)
		if !errors.Is(err, plover.ErrJournalCut) || !strings.HasPrefix(whole, output) || min(strings.Count(output, "\n"), 6) != calls {
			t.Fatalf("cut after %q: got %q, %v", journal[:cut], output, err)
		}
	}
}

func TestInvalidJournal(t *testing.T) {
	const header = `{"format":"plover-journal","version":1,"locale":"en","timeZone":"UTC"}` + "\n"
	for journal, want := range map[string]string{
		``:                                       "does not start with",
		"print(1)\n":                             "does not start with",
		strings.Replace(header, "1", "9", 1):     "version 9",
		header + "{oops\n{}\n":                   "line 2",
		header + `{"call":"@random"}`:            "either",
		header + `{"call":"@random","result":1}`: "cannot give",
		header + `{"call":"@random","result":null}`:                                                  "cannot give",
		header + `{"call":"@random","result":0}` + "\n" + `{"call":"echo","result":{"$bigint":"x"}}`: "line 3",
	} {
		if _, err := replay(t, journal, `Math.random(); echo()`); !errors.Is(err, plover.ErrJournalInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", journal, err, want)
		}
	}
}

func TestDamagedJournalNeverPanics(t *testing.T) {
	const source = `echo([1n, new Date(0), Uint8Array.of(1), "\ud800", {$a: undefined}, new Error("e"), NaN]); Date.now()`
	journal, _ := record(t, source)
	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	for range 400 {
		damaged := []byte(journal)
		damaged[random.IntN(len(damaged))] = journal[random.IntN(len(journal))]
		if _, err := replay(t, string(damaged), source); err != nil {
			refused++
		}
	}
	if refused < 200 {
		t.Errorf("only %d of 400 damaged journals were refused", refused)
	}
}

type fullDisk struct{ room int }

var errFull = errors.New("the disk is full")

func (d *fullDisk) Write(line []byte) (int, error) {
	if d.room--; d.room < 0 {
		return 0, errFull
	}
	return len(line), nil
}

func TestRecordingStopsWhenItCannotWrite(t *testing.T) {
	output, calls, err := play(t, plover.Options{Record: &fullDisk{room: 2}}, `for (let i = 0; i < 9; i++) try { print(echo(i)) } catch {}`)
	if output != "0\n" || calls != 2 || !errors.Is(err, errFull) {
		t.Errorf("got %q, %d calls, %v", output, calls, err)
	}
}
