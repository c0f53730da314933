package external

import (
	"errors"
	"fmt"
	"strings"

	"github.com/plover-js/plover/runner/job"
)

// printShim and hostShim stand in for the host's bindings in a shell that lacks them, as far as the language alone can.
const (
	printShim = `if (typeof print !== "function") Object.defineProperty(globalThis, "print", {
  value: function (text) { console.log(String(text)); }, writable: true, configurable: true });
`
	hostShim = `if (typeof $262 !== "object") Object.defineProperty(globalThis, "$262", {
  value: { global: globalThis, detachArrayBuffer: function (buffer) { if (!buffer.detached) buffer.transfer(); } },
  writable: true, configurable: true });
`
)

// Assemble returns a job as one program that any shell can run.
func Assemble(j job.Job) (string, error) {
	source, err := j.Read(j.File)
	if err != nil || len(j.Harness) == 0 {
		return source, err
	}
	harness, err := harnessText(j, "", source)
	return j.Variant.Prologue() + harness + source, err
}

// harnessText returns what must run before a test: the prelude, the shims that it needs, and its harness files.
func harnessText(j job.Job, prelude, source string) (string, error) {
	var harness strings.Builder
	for _, name := range j.Harness {
		text, err := j.Read(name)
		if err != nil {
			return "", fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
		}
		harness.WriteString(text + "\n;\n")
	}
	shims := printShim
	if strings.Contains(source, "$262") || strings.Contains(harness.String(), "$262") {
		shims += hostShim
	}
	if prelude != "" {
		prelude += "\n;\n"
	}
	return prelude + shims + harness.String(), nil
}
