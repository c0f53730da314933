package plover_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
)

// BenchmarkNew shows what the APIs cost before a script touches them.
func BenchmarkNew(b *testing.B) {
	for name, options := range map[string]plover.Options{"language": {}, "web": {APIs: web.All()}, "node": {APIs: node.All()}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				vm, err := plover.New(context.Background(), options)
				check(err)
				check(plover.Close(vm))
			}
		})
	}
}

// BenchmarkQuota makes garbage beside some megabytes that stay alive, in a process that holds much more.
func BenchmarkQuota(b *testing.B) {
	const source = `const kept = Array.from({length: 2e4}, (_, i) => ({i}));
		for (let i = 0; i < 2e4; i++) kept[i] = JSON.parse(JSON.stringify({i, words: "a b c d e f".split(" ").map(word => word + i)})).words.length ? {i} : null`
	neighbours := make([]byte, 256<<20)
	for name, quota := range map[string]int64{"off": 0, "64MiB": 64 << 20, "8MiB": 8 << 20} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				vm, err := plover.New(context.Background(), plover.Options{MemoryQuota: quota})
				check(err)
				_, err = vm.RunString(`for (let round = 0; round < 10; round++) {` + source + `}`)
				check(err)
				check(plover.Close(vm))
			}
		})
	}
	runtime.KeepAlive(neighbours)
}

// BenchmarkReplay reports the heap that is live at the last operation.
func BenchmarkReplay(b *testing.B) {
	for _, operations := range []int{10_000, 100_000} {
		var stats runtime.MemStats
		play := func(options plover.Options) {
			vm, err := plover.New(context.Background(), options)
			check(err)
			check(vm.Set("next", plover.Async(vm, "next", func(_ context.Context, n int) int { return n + 1 })))
			check(vm.Set("measure", func() { runtime.GC(); runtime.ReadMemStats(&stats) }))
			_, err = plover.Run(context.Background(), vm, fmt.Sprintf(`(async () => { for (let n = 0; n < %d; ) n = await next(n); measure() })()`, operations))
			check(err)
			check(plover.Close(vm))
		}
		file, err := os.Create(filepath.Join(b.TempDir(), "journal"))
		check(err)
		play(plover.Options{Record: struct{ io.Writer }{file}}) // without its syncs
		b.Run(fmt.Sprint(operations), func(b *testing.B) {
			for b.Loop() {
				_, err := file.Seek(0, io.SeekStart)
				check(err)
				play(plover.Options{Replay: file})
			}
			b.ReportMetric(float64(stats.HeapAlloc)/(1<<20), "MiB-live")
		})
		check(file.Close())
	}
}
