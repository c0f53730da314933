package goja

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"
)

// Whatever any test of this package compiles is verified before it runs.
func init() {
	inspectCode = func(function *bytecode.Function, site *bytecode.EvalSite) {
		captures := 0
		if site != nil {
			captures = len(site.Bindings)
		} else if function.Module != nil {
			captures = len(function.Module.Bindings)
		}
		if err := bytecode.Verify(function, captures); err != nil {
			panic(err)
		}
	}
}

// FuzzSource parses, compiles, verifies and runs text as a script and as a module.
func FuzzSource(f *testing.F) {
	seeds, err := os.ReadFile(filepath.Join("testdata", "limits", "seeds.txt"))
	if err != nil {
		f.Fatal(err)
	}
	for line := range strings.Lines(string(seeds)) {
		f.Add(line)
	}
	f.Fuzz(runBriefly)
}

// FuzzPrograms does the same for well-formed programs, which changing bytes seldom yields.
func FuzzPrograms(f *testing.F) {
	f.Add(uint64(0))
	f.Fuzz(func(t *testing.T, seed uint64) { runBriefly(t, randomProgram(seed)) })
}

func runBriefly(t *testing.T, source string) {
	r := New()
	r.EnableProposals(proposal.All)
	r.SetParserOptions(parser.WithoutSourceMapFiles)
	r.SetAllocationCheck(func(int64) error { return errors.New("too much for a test") })
	defer time.AfterFunc(20*time.Millisecond, func() { r.Terminate("time is up") }).Stop()

	if _, err := r.RunString(source); err != nil {
		_ = err.Error() // which may run script too
	}
	if module, err := CompileModule("fuzz.js", source, parser.WithProposals(proposal.All), parser.WithoutSourceMapFiles); err == nil {
		_, _ = r.RunModule(module) // any error will do
	}
	checkAtRest(t, r)
}

func checkAtRest(t *testing.T, r *Runtime) {
	t.Helper()
	if vm := r.vm; len(vm.callStack) != 0 || vm.sp != 0 || vm.nativeDepth != 0 {
		t.Errorf("%d frames, %d registers and a native depth of %d are left", len(vm.callStack), vm.sp, vm.nativeDepth)
	}
}
