package goja

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/dop251/goja/internal/optimize"
)

var (
	randomPrograms = flag.Uint64("programs", 150, "how many random programs to run with each optimisation off")
	keepPrograms   = flag.String("keep-programs", "", "folder in which to leave them and their output, to try on another engine")
)

func outputOf(source string) string { return outputIn(New(), source) }

func outputIn(r *Runtime, source string) string {
	result, err := r.RunString(source)
	if err != nil {
		return "uncaught " + err.Error()
	}
	return result.String()
}

// withEachOptimisationOff calls check with all optimisations on, then with each off, then with all off, and last with native code.
func withEachOptimisationOff(t *testing.T, check func(off string)) {
	t.Helper()
	defer optimize.Disable(0)
	for _, off := range append([]string{"", "all"}, optimize.Names...) {
		passes, err := optimize.Parse(off)
		if err != nil {
			t.Fatal(err)
		}
		optimize.Disable(passes)
		check(off)
	}
	optimize.Disable(0)
	defer optimize.SetEager(optimize.Eager())
	optimize.SetEager(true)
	check("the interpreter")
}

func TestOptimisationsChangeNothing(t *testing.T) {
	for seed := range *randomPrograms {
		source := randomProgram(seed)
		if _, err := Compile("", source, false); err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, source)
		}
		want := outputOf(source)
		withEachOptimisationOff(t, func(off string) {
			if got := outputOf(source); got != want {
				t.Fatalf("seed %d without %s:\n got %s\nwant %s\n%s", seed, off, got, want, source)
			}
		})
		if *keepPrograms == "" {
			continue
		}
		for extension, text := range map[string]string{"js": source, "out": want} {
			if err := os.WriteFile(filepath.Join(*keepPrograms, fmt.Sprint(seed, ".", extension)), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}
