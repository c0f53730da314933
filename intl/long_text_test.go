package intl_test

import (
	"errors"
	"testing"

	"github.com/dop251/goja"
)

func TestLongRunsOfMarks(t *testing.T) {
	vm := newRuntime(t)
	for _, c := range [][2]string{
		{`s = "a" + "\u0301\u0316".repeat(1e6); s.localeCompare(s + "b")`, "-1"},
		{`s = "a" + "\u0301\u0316".repeat(4e5); s.localeCompare(s + "b")`, "-1"},
		{`("a" + "\u0301\u0316".repeat(500)).localeCompare("á" + "\u0316".repeat(500) + "\u0301".repeat(499))`, "0"},
		{`s = "\u0f71\u0f72".repeat(1e5); ("a" + s).localeCompare("A" + s)`, "-1"},
		{`s = "é".repeat(3e6); [("b" + s).localeCompare("a" + s), (s + "b" + s).localeCompare(s + "c")] + ""`, "1,-1"},
		{`try { ("a" + s).localeCompare("A" + s) } catch (e) { e.name }`, "RangeError"},
		{`("ά" + "\u0301".repeat(2e5)).toLocaleUpperCase("el")`, "Α"},
		{`"Σ".repeat(2000).toLocaleLowerCase("el") === "σ".repeat(1999) + "ς"`, "true"},
		{`s = "ΟΔΟΣ İı ή άι \ud800😀"; ["el", "tr"].every((l) => ["toLocaleUpperCase", "toLocaleLowerCase"].every((m) => s.repeat(500)[m](l) === s[m](l).repeat(500)))`, "true"},
		{`s = "It is 3 p.m. 1 2 3 and so on. Go! "; [...new Intl.Segmenter("en", {granularity: "sentence"}).segment(s.repeat(999))].length`, "1998"},
	} {
		if got := run(t, vm, c[0]); got != c[1] {
			t.Errorf("%s gave %.100s, want %s", c[0], got, c[1])
		}
	}
}

// Each call is stopped at its hundredth look for an interrupt, which one long native call would not reach.
func TestLongTextCanBeInterrupted(t *testing.T) {
	for _, source := range []string{
		`"é".repeat(1e5).toLocaleUpperCase("el")`,
		`"\u0301".repeat(1e5).localeCompare("a")`,
		`new Intl.Segmenter("en", {granularity: "sentence"}).segment("Go on. ".repeat(1e5)).containing(69e4)`,
		`(1n << 10000000n).toLocaleString()`,
	} {
		vm, looks := newRuntime(t), 0
		var look func()
		look = func() {
			if looks++; looks == 100 {
				vm.Interrupt("stop")
			}
			vm.RequestCheckpoint(look)
		}
		look()
		if _, err := vm.RunString(source); !errors.As(err, new(*goja.InterruptedError)) {
			t.Errorf("%s ended with %v", source, err)
		}
	}
}
