package plover_test

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"github.com/plover-js/plover/go/plover"
)

const testQuota = 16 << 20

func TestQuotaStopsHogs(t *testing.T) {
	const big = `new Uint8Array(2e5)`
	// Each would keep well over ten times the quota.
	for name, source := range map[string]string{
		"objects":           `const all = []; for (let i = 0; i < 4e6; i++) all.push({i})`,
		"a list":            `let head; for (let i = 0; i < 4e6; i++) head = {head}`,
		"strings":           `const all = []; for (let i = 0; i < 2e3; i++) all.push(String(i).padEnd(1e5).toUpperCase())`,
		"one string":        `let s = ""; for (let i = 0; i < 2e7; i++) s += "1234567890"`,
		"keys":              `const o = {}; for (let i = 0; i < 4e6; i++) o["key" + i] = 0`,
		"closures":          `let f; for (let i = 0; i < 4e6; i++) { const g = f; f = () => g }`,
		"a Map":             `const all = new Map; for (let i = 0; i < 4e6; i++) all.set(i, [i])`,
		"a WeakMap":         `const keys = [], map = new WeakMap; for (let i = 0; i < 2e3; i++) map.set(keys[i] = {}, ` + big + `)`,
		"one buffer":        `new ArrayBuffer(1e9)`,
		"BigInts":           `const all = []; for (let i = 0n; i < 2000n; i++) all.push((1n << 1000000n) + i)`,
		"code":              `const all = []; for (let i = 0; i < 2e3; i++) all.push(Function("a", "a+" .repeat(5000) + i))`,
		"generators":        `const all = []; function* g() { const b = ` + big + `; yield; yield b } for (let i = 0; i < 2e3; i++) (all[i] = g()).next()`,
		"timers":            `for (let i = 0; i < 2e3; i++) { const b = ` + big + `; setTimeout(() => b, 1000) }`,
		"microtasks":        `for (let i = 0; i < 2e3; i++) { const b = ` + big + `; queueMicrotask(() => b) }`,
		"waiting functions": `for (let i = 0; i < 2e3; i++) (async b => { await Promise.all([new Promise(r => setTimeout(r, 1000)).finally(() => {})]); return b })(` + big + `)`,
		"a built-in's list": `Array.from({length: 2e3}, () => ` + big + `)`,
		"a built-in's Set":  `new Set(function* () { for (let i = 0; i < 2e3; i++) yield ` + big + ` }())`,
		"iterator helpers":  `const all = []; for (let i = 0; i < 2e3; i++) { const b = ` + big + `; all.push([].values().map(() => b)) }`,
		"a little a turn":   `const all = []; (function more() { if (all.push(` + big + `) < 2e3) setTimeout(more) })()`,
		"a stream's queue":  `globalThis.s = new ReadableStream({start(c) { for (let i = 0; i < 2e3; i++) c.enqueue(` + big + `) }})`,
	} {
		t.Run(name, func(t *testing.T) {
			vm, _ := webRuntime(t, plover.Options{MemoryQuota: testQuota, Deterministic: true})
			if err := runAll(t, vm, source); !errors.Is(err, plover.ErrMemoryQuota) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestQuotaStopsHogsByProcessorTime(t *testing.T) {
	for _, source := range []string{
		`const all = []; for (let i = 0; i < 4e6; i++) all.push({i})`,
		`const all = []; (function more() { if (all.push(new Uint8Array(2e5)) < 2e3) setTimeout(more) })()`,
	} {
		vm, _ := webRuntime(t, plover.Options{MemoryQuota: testQuota, CPUTime: time.Hour, Deterministic: true})
		if err := runAll(t, vm, source); !errors.Is(err, plover.ErrMemoryQuota) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

func TestQuotaSparesTheInnocent(t *testing.T) {
	hosts := make([]byte, 8*testQuota)
	neighbour, _ := webRuntime(t, plover.Options{})
	must(t, runAll(t, neighbour, `globalThis.hoard = new Uint8Array(1e8)`))
	for name, source := range map[string]string{
		"garbage":         `for (let i = 0; i < 2e3; i++) Array.from({length: 1000}, () => ({i}))`,
		"large garbage":   `for (let i = 0; i < 100; i++) globalThis.b = new Uint8Array(4e6)`,
		"most of a quota": `globalThis.kept = new Uint8Array(12e6); for (let i = 0; i < 1e6; i++) [i, {}]`,
		"shared text":     `const s = "ab".repeat(2e6), all = []; for (let i = 0; i < 1e3; i++) all.push(s, s.slice(i)); for (let i = 0; i < 1e6; i++) [i, {}]`,
		"the host's data": `for (let i = 0; i < 1e6; i++) [hosts.length, {}]`,
	} {
		vm, _ := webRuntime(t, plover.Options{MemoryQuota: testQuota})
		must(t, vm.Set("hosts", hosts))
		if err := runAll(t, vm, source); err != nil {
			t.Errorf("%s: got %v", name, err)
		}
	}
	runtime.KeepAlive(neighbour)
}

func TestMemoryUsageIsWithinAQuarterOfTheHeap(t *testing.T) {
	liveHeap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	for _, element := range []string{
		`({x: i, y: i / 3})`, `[i, i + 1]`, `"text " + i`, `"é".repeat(40) + i`, `() => i`, `new Map([[i, "a"]])`, `new Uint8Array(300)`,
		`Promise.resolve(i)`, `new Date(i)`, `BigInt(i) ** 9n`, `({["k" + i]: i})`, `new Error("e")`, `i + 0.5`,
	} {
		vm, _ := webRuntime(t, plover.Options{MemoryQuota: 1 << 40})
		before := liveHeap()
		must(t, runAll(t, vm, `globalThis.all = Array.from({length: 3e4}, (_, i) => `+element+`)`))
		actual, measured := liveHeap()-before, plover.UsageOf(vm).Memory
		t.Logf("%s: %.2f", element, float64(measured)/float64(actual))
		if measured < actual*3/4 || measured > actual*5/4 {
			t.Errorf("%s: measured %d bytes of %d", element, measured, actual)
		}
		must(t, runAll(t, vm, `all = null`))
	}
}
