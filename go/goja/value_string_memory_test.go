package goja

import (
	"errors"
	"runtime"
	"testing"
)

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestShortStringsLetGoOfTheirParents(t *testing.T) {
	for _, part := range []string{
		`s.slice(5, 20)`, `s.substr(0, 5000)`, `s.slice(0, 5e5).slice(0, 2e4).slice(0, 900)`, `s.match(/^.{200}/)[0]`, `s.split("=")[0]`,
		`s.replace(/=.*/, "")`, `(s.slice(0, 200) + " ".repeat(1e6)).trim()`, `JSON.parse(JSON.stringify(["k" + i, s]))[0]`,
		"eval(`new RegExp('k${i}'), 0 // ${s}`)", `Symbol(s.slice(0, 20))`, `new Error(s.slice(0, 20))`,
	} {
		for _, filler := range []string{"x", "é"} {
			r := New()
			before := liveHeap()
			mustEvaluate(t, r, `var kept = []; for (let i = 0; i < 12; i++) { const s = ("key" + i + "=").padEnd(1e6, "`+filler+`"); kept.push(`+part+`); } /a/.test("a")`)
			if grown := liveHeap() - before; grown > 6e6 {
				t.Errorf("%s of %s keeps %d bytes", part, filler, grown)
			}
			runtime.KeepAlive(r)
		}
	}
}

func TestEveryWayToBuildAStringAsksForTheMemory(t *testing.T) {
	for _, build := range []string{
		"s + s + s + s", "`${s}${s}${s}${s}`", "s.concat(s, s, s)", "s.repeat(4)", "s.padEnd(3e6)", "[s, s, s, s].join()", "s + s + 'é'",
		"String.raw({raw: [s, s, s, s]})", "s.replace(/.+/, '$&$&$&$&')", "s.replaceAll(' ', 'abcd')", "s.replace(/ /g, () => 'abcd')",
		"escape(s + s)", "encodeURI(s + s)", "RegExp.escape(s)", "JSON.stringify([s, s, s, s])", "'ﷺ'.repeat(1e5).normalize('NFKD')",
		"s.link('\"'.repeat(5e5))", "'ΐ'.repeat(5e5).toUpperCase()", "(1n << 3000000n).toString(2)", "new Uint8Array(15e5).toHex()",
	} {
		r := New()
		r.SetAllocationCheck(func(bytes int64) error {
			if bytes > 2e6 {
				return errors.New("no room")
			}
			return nil
		})
		checked := `var s = " ".repeat(6e5); try { ` + build + `; "built" } catch (e) { e.message.split(": ")[1] }`
		if got := mustEvaluate(t, r, checked).String(); got != "no room" {
			t.Errorf("%s: %s", build, got)
		}
	}
}

func TestTooLongAReplacementIsRefusedEarly(t *testing.T) {
	r := New()
	r.SetAllocationCheck(func(bytes int64) error {
		if bytes > 3e7 {
			t.Errorf("%d bytes were allocated first", bytes)
		}
		return nil
	})
	mustEvaluate(t, r, `var s = "a".repeat(1e6)`)
	wantRangeError(t, r, `s.replace(/(.+)/g, "$1".repeat(1e4))`, `s.replaceAll("a", s)`, `s.replace(/a/g, () => s)`, "s.replace(/a/g, '$`')")
}

// A rope takes its memory when it is first read, so whatever reads many must be open to a checkpoint between them.
func TestBuiltInsCanBeStoppedBetweenRopes(t *testing.T) {
	const count = 8
	for _, use := range []string{
		"Math.max(...a)", "Math.min(...a)", "Math.hypot(...a)", "String.fromCharCode(...a)", "String.fromCodePoint(...a)", "a.join()", "a.sort()",
		"a.indexOf(s + 'x')", "a.lastIndexOf(s + 'x')", "a.includes(s + 'x')", "new Set(a)", "new Float64Array(a)", "Float64Array.of(...a)",
		"new Float64Array(9).set(a)", "JSON.stringify(a)", "JSON.stringify({}, a)", "Object.fromEntries(a.map((s) => [s]))", "takeInts(...a)",
		"takeList(a)", "String.raw({raw: a})", "Function(...a)", "a.values().includes(s + 'x')", "Map.groupBy(a, String)",
		"+a[0], +a[1], +a[2], +a[3], +a[4], +a[5], +a[6], +a[7]", "switch (s + 'x') { case a[0]: case a[1]: case a[2]: case a[3]: case a[4]: }",
	} {
		r := New()
		ropes := mustEvaluate(t, r, `var s = "0".repeat(999), a = Array.from("01234567", (digit) => s + digit); a`).(*Object)
		if err := errors.Join(r.Set("takeInts", func(...int) {}), r.Set("takeList", func([]string) {})); err != nil {
			t.Fatal(err)
		}
		var all []*concatString
		for i := range int64(count) {
			all = append(all, ropes.GetIdx(i).(*concatString))
		}
		seen, most := 0, 0
		var look func()
		look = func() {
			flat := 0
			for _, rope := range all {
				flat += int(rope.state.Load() & stringFlat)
			}
			seen, most = flat, max(most, flat-seen)
			r.RequestCheckpoint(look)
		}
		look()
		_, _ = r.RunString(use) // some throw
		if look(); most > 2 || seen == 0 {
			t.Errorf("%s read %d ropes, and %d at once", use, seen, most)
		}
	}
}
