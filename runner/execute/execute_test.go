package execute

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/plover-js/plover/runner/job"
)

func TestHarnessIsCompiledOnce(t *testing.T) {
	j := job.Job{Root: t.TempDir(), File: "test.js", Harness: []string{"harness.js"}, Variant: job.Sloppy}
	for name, source := range map[string]string{"harness.js": "var runs = (this.runs || 0) + 1;", "test.js": "print(runs);"} {
		if err := os.WriteFile(filepath.Join(j.Root, name), []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var e Executor
	for range 2 {
		if outcome := e.Run(j); len(outcome.Printed) != 1 || outcome.Printed[0] != "1" {
			t.Errorf("got %+v, want the harness to have run once in a fresh runtime", outcome)
		}
		_ = os.Remove(j.Path("harness.js"))
	}
}

func TestPanicIsTracedToItsOrigin(t *testing.T) {
	defer func() {
		got := describePanic(recover())
		if !regexp.MustCompile(`^Go panic: runtime error: index out of range .* \(origin\.go:7\)$`).MatchString(got) {
			t.Errorf("got %q", got)
		}
	}()
	defer func() { panic(recover()) }()
	_ = firstOf(nil)
}

//line origin.go:7
func firstOf(list []int) int { return list[0] }
