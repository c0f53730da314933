//go:build unix

package intl_test

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl"
)

// cpuTime returns the nanoseconds that all of the process's threads have run, the collector's included.
func cpuTime() (int64, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return usage.Utime.Nano() + usage.Stime.Nano(), err
}

const nodeCPUTime = `function cpuTime() { const { user, system } = process.cpuUsage(); return (user + system) * 1000; }`

// BenchmarkFormat runs testdata/benchmark.js and, if node is on the path, reports the ratio to Node's time.
func BenchmarkFormat(b *testing.B) {
	script := readTestdata(b, "benchmark.js")
	vm := newRuntime(b)
	if err := vm.Set("cpuTime", cpuTime); err != nil {
		b.Fatal(err)
	}
	number := func(b *testing.B, text string) float64 {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil {
			b.Fatal(err)
		}
		return n
	}
	for _, name := range strings.Split(run(b, vm, script+"Object.keys(cases)"), ",") {
		b.Run(name, func(b *testing.B) {
			call := fmt.Sprintf("measure(%q, %d)", name, b.N)
			ours := number(b, run(b, vm, call))
			b.StopTimer()
			b.ReportMetric(ours, "ns/op")
			if _, err := exec.LookPath("node"); err != nil {
				return
			}
			output, err := exec.Command("node", "--print", script+nodeCPUTime+call).Output()
			if err != nil {
				b.Fatal(err)
			}
			theirs := number(b, string(output))
			b.ReportMetric(theirs, "node-ns/op")
			b.ReportMetric(ours/theirs, "x-node")
		})
	}
}

// BenchmarkEnable shows what Intl costs a runtime that never uses it: the difference between its two cases.
func BenchmarkEnable(b *testing.B) {
	b.Run("without", func(b *testing.B) {
		for b.Loop() {
			goja.New()
		}
	})
	b.Run("with", func(b *testing.B) {
		for b.Loop() {
			if err := intl.Enable(goja.New(), intl.WithLocale("de-DE"), intl.WithTimeZone(time.UTC)); err != nil {
				b.Fatal(err)
			}
		}
	})
}
