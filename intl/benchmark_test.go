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
func cpuTime() int64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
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

// BenchmarkEnable reports the processor time that Enable adds to a runtime that never uses Intl.
func BenchmarkEnable(b *testing.B) {
	measure := func(step func()) float64 {
		start := cpuTime()
		for range b.N {
			step()
		}
		return float64(cpuTime()-start) / float64(b.N)
	}
	bare := measure(func() { goja.New() })
	enabled := measure(func() {
		if err := intl.Enable(goja.New(), intl.WithLocale("de-DE"), intl.WithTimeZone(time.UTC)); err != nil {
			b.Fatal(err)
		}
	})
	b.ReportMetric(enabled-bare, "ns/op")
	b.ReportMetric(bare, "goja.New-ns/op")
}
