package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
)

//go:embed tenant.js
var program embed.FS

const (
	// requestsPerLife is how many an honest tenant serves before another takes its place.
	requestsPerLife = 20
	// rounds is how many parts the soak has. Between them every tenant is closed, and the process is measured.
	rounds = 5
	// A hog rests for this many pauses between lives, or two cores would do nothing else.
	hogRest = 10
)

type settings struct {
	tenants                  int
	duration, pause, cpuTime time.Duration
}

// hogs has the export that each calls, and the words of the error that must end it.
var hogs = []struct{ name, ending string }{
	{"memory", plover.ErrMemoryQuota.Error()},
	{"cpu", plover.ErrCPUTime.Error()},
	{"timers", "Too many timers"},
	{"sockets", "already has 16 connections"},
}

type run struct {
	settings
	pool    *plover.Pool
	service string

	mu      sync.Mutex
	delays  []time.Duration
	stopped map[string]int
	faults  []error
}

func soak(s settings, out io.Writer) error {
	server := httptest.NewServer(http.HandlerFunc(serve))
	defer server.Close()
	pool, err := plover.NewPool(plover.Options{
		Modules: program, APIs: web.All(), MemoryQuota: 4 << 20, CPUTime: s.cpuTime,
		Host: &loop.Config{Allow: loop.Grants{Net: []string{"127.0.0.1"}}, Limits: loop.Limits{Timers: 1000, Handles: 16}},
	}, "./tenant.js")
	if err != nil {
		return err
	}
	r := &run{settings: s, pool: pool, service: server.URL, stopped: map[string]int{}}
	if err := r.warmUp(); err != nil {
		return err
	}
	var first footprint
	for round := range rounds {
		r.round()
		// The delays are this command's own, and grow with the run.
		now := settle(first, uint64(cap(r.delays))*8)
		_, _ = fmt.Fprintf(out, "round %d: %.1f MiB of heap, %d goroutines, %d descriptors\n", round+1, float64(now.heap)/(1<<20), now.goroutines, now.descriptors)
		if round == 0 {
			first = now
		} else if now.exceeds(first) {
			r.fail(fmt.Errorf("the process grew from %+v to %+v", first, now))
		}
	}
	return r.report(out)
}

// warmUp has the built-ins compiled, which would otherwise be charged to the first tenants.
func (r *run) warmUp() error {
	return r.life(context.Background(), func(_ context.Context, vm *goja.Runtime, exports *goja.Object) error {
		_, err := r.call(vm, exports, "answer", 0)
		return err
	}, func(o *plover.Options) { o.CPUTime = 0 })
}

func serve(w http.ResponseWriter, r *http.Request) {
	n, _ := strconv.Atoi(r.FormValue("n")) // a hog sends none
	if _, _ = fmt.Fprintf(w, `{"doubled": %d}`, 2*n); r.URL.Path == "/endless" {
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}
}

func (r *run) round() {
	ctx, cancel := context.WithTimeout(context.Background(), r.duration/rounds)
	defer cancel()
	var tenants sync.WaitGroup
	for i := range r.tenants {
		live := r.honest
		if i < max(r.tenants/50, len(hogs)) {
			live = func(ctx context.Context, vm *goja.Runtime, exports *goja.Object) error {
				return r.hog(ctx, vm, exports, i%len(hogs))
			}
		}
		tenants.Go(func() {
			for first := true; first || ctx.Err() == nil; first = false {
				r.fail(r.life(ctx, live))
			}
		})
	}
	tenants.Wait()
}

func (r *run) life(ctx context.Context, live func(context.Context, *goja.Runtime, *goja.Object) error, adjustments ...func(*plover.Options)) error {
	vm, err := r.pool.Get(context.Background(), adjustments...)
	if err != nil {
		return err
	}
	exports, err := r.pool.Import(context.Background(), vm)
	if err == nil {
		err = live(ctx, vm, exports)
	}
	return errors.Join(err, plover.Close(vm))
}

func (r *run) call(vm *goja.Runtime, exports *goja.Object, name string, n int) (goja.Value, error) {
	function, _ := goja.AssertFunction(exports.Get(name))
	result, err := function(goja.Undefined(), vm.ToValue(r.service), vm.ToValue(n))
	if err != nil {
		return nil, err
	}
	return plover.Loop(vm).Await(context.Background(), result)
}

// rest waits for about that many pauses, or until the round ends, and returns when it should have woken.
func (r *run) rest(ctx context.Context, pauses time.Duration) time.Time {
	due := time.Now().Add(rand.N(2 * pauses * r.pause))
	select {
	case <-time.After(time.Until(due)):
	case <-ctx.Done():
	}
	return due
}

func (r *run) honest(ctx context.Context, vm *goja.Runtime, exports *goja.Object) error {
	for served := 1; served <= requestsPerLife; served++ {
		due, n := r.rest(ctx, 1), rand.N(1000)
		if ctx.Err() != nil {
			break
		}
		got, err := r.call(vm, exports, "answer", n)
		if want := fmt.Sprint(2*n, served); err != nil || got.String() != want {
			return fmt.Errorf("an honest tenant gave %v and the error %v, and should have given %s", got, err, want)
		}
		r.mu.Lock()
		r.delays = append(r.delays, time.Since(due))
		r.mu.Unlock()
	}
	return nil
}

func (r *run) hog(ctx context.Context, vm *goja.Runtime, exports *goja.Object, kind int) error {
	r.rest(ctx, hogRest)
	hog := hogs[kind]
	if _, err := r.call(vm, exports, hog.name, 0); err == nil || !strings.Contains(err.Error(), hog.ending) {
		return fmt.Errorf("the hog of %s ended with %v, and not with %q", hog.name, err, hog.ending)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stopped[hog.name]++
	return nil
}

func (r *run) fail(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err != nil && len(r.faults) < 10 {
		r.faults = append(r.faults, err)
	}
}

func (r *run) report(out io.Writer) error {
	if len(r.delays) == 0 || len(r.stopped) < len(hogs) {
		return errors.Join(append(r.faults, fmt.Errorf("only %d requests were answered, and the hogs stopped were %v", len(r.delays), r.stopped))...)
	}
	slices.Sort(r.delays)
	at := func(percent int) time.Duration {
		return r.delays[(len(r.delays)-1)*percent/100].Round(100 * time.Microsecond)
	}
	_, err := fmt.Fprintf(out, "%d right answers, with a delay of %v at the median and %v at the 99th percentile\nhogs stopped: %v\n", len(r.delays), at(50), at(99), r.stopped)
	return errors.Join(append(r.faults, err)...)
}

type footprint struct {
	heap                    uint64
	goroutines, descriptors int
}

// exceeds allows for caches, and for the descriptors of threads that Go keeps.
func (f footprint) exceeds(first footprint) bool {
	return f.heap > first.heap*3/2+4<<20 || f.goroutines > first.goroutines+2 || f.descriptors > first.descriptors+2
}

// settle measures the process once the server has noticed that its clients have gone.
func settle(first footprint, ownBytes uint64) (now footprint) {
	for range 100 {
		time.Sleep(100 * time.Millisecond)
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		descriptors, _ := os.ReadDir("/dev/fd") // without it, none are counted
		previous := now
		now = footprint{stats.HeapAlloc - ownBytes, runtime.NumGoroutine(), len(descriptors)}
		if now.goroutines == previous.goroutines && (first == footprint{} || !now.exceeds(first)) {
			break
		}
	}
	return now
}
