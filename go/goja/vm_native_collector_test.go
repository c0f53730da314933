package goja

import (
	"flag"
	"io"
	"os"
	"os/exec"
	"runtime/metrics"
	"runtime/pprof"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dop251/goja/internal/native"
)

const stressVariable = "PLOVER_COLLECTOR_STRESS"

var emulator = flag.String("emulator", "", "the command that runs this test program, if it is for another processor")

// The stress runs in a process of its own, where the collector checks each cycle and overwrites what it frees.
func TestCollectorStress(t *testing.T) {
	nativeAfter(t, 0)
	if mode := os.Getenv(stressVariable); mode != "" {
		stressCollector(t, mode == "unsafe")
		return
	}
	run := func(mode string) (string, error) {
		command := append(strings.Fields(*emulator), os.Args[0], "-test.run=^TestCollectorStress$")
		child := exec.Command(command[0], command[1:]...)
		child.Env = append(os.Environ(), stressVariable+"="+mode, "GOGC=1", "GOMAXPROCS=4", "GODEBUG=gccheckmark=1,clobberfree=1", "XML_OUTPUT_FILE=")
		output, err := child.CombinedOutput()
		return string(output), err
	}
	if output, err := run("safe"); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	if output, err := run("unsafe"); err == nil || !strings.Contains(output, "checkmark found unmarked object") {
		t.Errorf("without barriers, the collector should have found a lost object: %v\n%.2000s", err, output)
	}
}

var garbage atomic.Pointer[[64]*int]

func stressCollector(t *testing.T, withoutBarriers bool) {
	wanted := uint64(100)
	if withoutBarriers {
		native.IgnoreCollector()
		wanted *= 100
	}
	if err := pprof.StartCPUProfile(io.Discard); err != nil {
		t.Fatal(err)
	}
	defer pprof.StopCPUProfile()
	r := nativeAfter(t, 2)
	mustRun(t, r, nativeScript(t, "shuffle.js"))
	go func() {
		for ; ; time.Sleep(2 * time.Millisecond) { // so that there are times between collections too
			for range 500 {
				garbage.Store(new([64]*int))
			}
		}
	}()
	cycles := []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}}
	metrics.Read(cycles)
	nativeRuns := uint64(0)
	for last := cycles[0].Value.Uint64() + wanted; cycles[0].Value.Uint64() < last || nativeRuns < wanted; metrics.Read(cycles) {
		if mustRun(t, r, "shuffle(20000)"); r.vm.nativeMask != 0 {
			nativeRuns++
		}
	}
	if !mustRun(t, r, "intact()").ToBoolean() {
		t.Error("an object was lost")
	}
}
