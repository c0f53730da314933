package goja

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

type modelledString struct {
	value String
	units []uint16
}

func (m modelledString) check(t *testing.T) {
	t.Helper()
	want := StringFromUTF16(m.units)
	if !slices.Equal(unitsOf(m.value).widened(nil), m.units) || !want.StrictEquals(m.value) || !m.value.StrictEquals(want) {
		t.Errorf("got %q, want %q", m.value, want)
	}
}

// Strings share buffers, so building one must never change another, even from another goroutine.
func TestConcatAgainstModel(t *testing.T) {
	var seeds []modelledString
	for _, text := range []string{"", "a", "bc", "é", strings.Repeat("xyz", 20)} {
		seeds = append(seeds, modelledString{newStringValue(text), unitsOf(newStringValue(text)).widened(nil)})
	}
	join := func(a, b modelledString) modelledString {
		return modelledString{a.value.Concat(b.value), slices.Concat(a.units, b.units)}
	}
	for range 20 {
		seeds = append(seeds, join(seeds[len(seeds)-1], seeds[1]))
	}
	var group sync.WaitGroup
	for seed := range uint64(4) {
		group.Go(func() {
			random, pool := rand.New(rand.NewPCG(seed, 0)), slices.Clone(seeds)
			for range 3000 {
				last, other := pool[len(pool)-1], pool[random.IntN(len(pool))]
				switch choice := random.IntN(40); {
				case choice == 0 || len(last.units) > 2000:
					pool = append(pool, seeds[random.IntN(len(seeds))])
				case choice == 1:
					pool = append(pool, join(other, last))
				case choice == 2:
					pool = append(pool, join(last, last))
				case choice == 3:
					pool = append(pool, join(other, seeds[3]))
				case choice == 4:
					start := random.IntN(len(other.units) + 1)
					pool = append(pool, modelledString{other.value.Substring(start, len(other.units)), other.units[start:]})
				case choice < 8:
					last.check(t)
				default:
					pool = append(pool, join(last, seeds[random.IntN(3)]))
				}
			}
			for _, m := range pool {
				m.check(t)
			}
		})
	}
	group.Wait()
}

func TestConcatLoopsAllocateLinearly(t *testing.T) {
	const steps = 50_000
	x := asciiString("x")
	for name, step := range map[string]func(String) String{
		"append":          func(s String) String { return s.Concat(x) },
		"append Go text":  func(s String) String { return s.Concat(&importedString{s: "é"}) },
		"append and read": func(s String) String { s = s.Concat(x); s.CharAt(0); return s },
		"append and fork": func(s String) String { s.Concat(x); return s.Concat(x) },
		"prepend":         func(s String) String { return x.Concat(s) },
		"surround":        func(s String) String { return x.Concat(s).Concat(x) },
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		s := stringEmpty
		for range steps {
			s = step(s)
		}
		s.CharAt(0)
		runtime.ReadMemStats(&after)
		if perStep := (after.TotalAlloc - before.TotalAlloc) / steps; perStep > 500 {
			t.Errorf("%s allocates %d bytes a step", name, perStep)
		}
	}
}

func TestMaxStringLength(t *testing.T) {
	r := New()
	// A rope of this length takes no memory until it is read.
	v, err := r.RunString(`
		var longest = "", part = "a";
		for (var n = 2 ** 29 - 24; n > 0; n >>= 1) {
			if (n & 1) longest = part + longest;
			if (n > 1) part += part;
		}
		longest.length`)
	if err != nil || v.ToInteger() != MaxStringLength {
		t.Fatal(v, err)
	}
	wantRangeError(t, r, `longest + "a"`, `"é" + longest`, `longest.concat("a")`, `longest.bold()`, `["a", longest].join("")`,
		`"ab".repeat(2 ** 28)`, `"é".padEnd(2 ** 29)`, `String.raw({raw: ["a", "b"]}, longest)`, `"ab".replace("b", () => longest)`)
}
