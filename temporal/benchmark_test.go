package temporal_test

import (
	"flag"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl"
)

var polyfill = flag.String("polyfill", "", "the folder of npm's temporal-polyfill, for BenchmarkAgainstPolyfill")

func BenchmarkEnable(b *testing.B) {
	b.Run("New", func(b *testing.B) {
		for b.Loop() {
			goja.New()
		}
	})
	b.Run("NewAndEnable", func(b *testing.B) {
		for b.Loop() {
			newRuntime()
		}
	})
}

// BenchmarkAgainstPolyfill runs each workload natively and on the polyfill in
// alternating batches, checks that the answers agree, and reports the ratio of CPU times.
func BenchmarkAgainstPolyfill(b *testing.B) {
	if *polyfill == "" {
		b.Skip("needs -polyfill DIR")
	}
	ours, theirs := newRuntime(), goja.New()
	if err := intl.Enable(theirs); err != nil { // the polyfill finds zone rules through Intl.DateTimeFormat
		b.Fatal(err)
	}
	run(b, theirs, readFile(b, filepath.Join(*polyfill, "global.js")))
	workloads := readFile(b, "testdata/workloads.js")
	run(b, ours, workloads)
	run(b, theirs, workloads)

	for _, name := range []string{"parsing", "arithmetic", "zones"} {
		b.Run(name, func(b *testing.B) {
			batch := func(r *goja.Runtime, total *time.Duration) string {
				start := cpuTime(b)
				answer := run(b, r, name+"()").String()
				*total += cpuTime(b) - start
				return answer
			}
			var warmUp, native, emulated time.Duration
			batch(ours, &warmUp)
			batch(theirs, &warmUp)
			for b.Loop() {
				if got, want := batch(ours, &native), batch(theirs, &emulated); got != want {
					b.Fatalf("got %s, and the polyfill %s", got, want)
				}
			}
			b.ReportMetric(float64(native)/float64(b.N), "ns/op")
			b.ReportMetric(float64(emulated)/float64(b.N), "polyfill-ns/op")
			b.ReportMetric(float64(emulated)/float64(native), "times-faster")
		})
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
