package plover_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
)

// A shop counts the orders that reach it, by their keys.
type shop struct {
	mu     sync.Mutex
	orders map[string]int
}

func (s *shop) order(ctx context.Context, n int) int {
	time.Sleep(time.Duration(n*7%3) * time.Millisecond)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.orders[loop.Key(ctx)]++
	return n * n
}

const workflow = `(async () => {
	await Promise.all([1, 2, 3].map(async n => {
		await new Promise(resolve => setTimeout(resolve, n % 2));
		console.log(n, await order(n), Math.random(), Date.now());
	}));
	console.log("total", await order(4));
})().catch(error => console.log(error.code))`

func (s *shop) run(t *testing.T, options plover.Options) (string, error) {
	vm, output := webRuntime(t, options)
	must(t, vm.Set("order", plover.Async(vm, "order", s.order)))
	err := errors.Join(runAll(t, vm, workflow), plover.Close(vm))
	return output.String(), err
}

func TestReplayKeepsTheOrderOfResults(t *testing.T) {
	var journal bytes.Buffer
	want, err := (&shop{orders: map[string]int{}}).run(t, plover.Options{Record: &journal})
	must(t, err)
	// This shop would panic.
	if got, err := new(shop).run(t, plover.Options{Replay: &journal}); err != nil || got != want || !strings.HasSuffix(got, "total 16\n") {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestResumeAtEveryByte(t *testing.T) {
	file, first := filepath.Join(t.TempDir(), "journal"), &shop{orders: map[string]int{}}
	_, err := first.run(t, plover.Options{Resume: file})
	must(t, err)
	whole, err := os.ReadFile(file)
	must(t, err)
	for cut := range len(whole) + 1 {
		must(t, os.WriteFile(file, whole[:cut], 0o600))
		kept, again := string(whole[:bytes.LastIndexByte(whole[:cut], '\n')+1]), &shop{orders: map[string]int{}}
		got, err := again.run(t, plover.Options{Resume: file})
		if err != nil || strings.Count(got, "\n") != 4 || !strings.HasSuffix(got, "total 16\n") || len(again.orders) != 4-strings.Count(kept, `{"finished":`) {
			t.Fatalf("cut after %s\ngot %q, %v, with the orders %v", whole[:cut], got, err, again.orders)
		}
		resumed, err := os.ReadFile(file)
		must(t, err)
		if replayed, err := new(shop).run(t, plover.Options{Replay: bytes.NewReader(resumed)}); err != nil || replayed != got || !strings.HasPrefix(string(resumed), kept) {
			t.Fatalf("cut after %s\nreplayed %q, %v; want %q", whole[:cut], replayed, err, got)
		}
	}
}

func TestUnfinishedOperations(t *testing.T) {
	file, s := filepath.Join(t.TempDir(), "journal"), &shop{orders: map[string]int{}}
	_, err := s.run(t, plover.Options{Resume: file})
	must(t, err)
	whole, err := os.ReadFile(file)
	must(t, err)
	cut := whole[:bytes.LastIndex(whole, []byte(`{"finished":`))]

	must(t, os.WriteFile(file, cut, 0o600))
	if got, err := s.run(t, plover.Options{Resume: file, Host: &loop.Config{FailUnfinished: true}}); err != nil || !strings.HasSuffix(got, "\nERR_OPERATION_UNFINISHED\n") {
		t.Errorf("got %q, %v", got, err)
	}
	must(t, os.WriteFile(file, cut, 0o600))
	_, err = s.run(t, plover.Options{Resume: file})
	must(t, err)
	tries := 0
	for _, n := range s.orders {
		tries += n
	}
	if len(s.orders) != 4 || tries != 5 {
		t.Errorf("the last order should have come twice, with one key: %v", s.orders)
	}
}

func TestResumeRefuses(t *testing.T) {
	file := filepath.Join(t.TempDir(), "journal")
	vm, _ := webRuntime(t, plover.Options{Resume: file})
	if _, err := plover.New(t.Context(), plover.Options{Resume: file}); !errors.Is(err, plover.ErrJournalInUse) {
		t.Errorf("got %v", err)
	}
	if err := plover.Loop(vm).Post(func() {}); !errors.Is(err, loop.ErrOutsideDoor) {
		t.Errorf("got %v", err)
	}
	must(t, errors.Join(runAll(t, vm, `setTimeout(() => {}, 1)`), plover.Close(vm)))
	recorded, err := os.ReadFile(file)
	must(t, err)
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}

	vm, _ = webRuntime(t, plover.Options{Resume: file})
	divergence, ok := errors.AsType[*plover.DivergenceError](runAll(t, vm, `setTimeout(() => {}, 2)`))
	must(t, plover.Close(vm))
	if after, _ := os.ReadFile(file); !ok || !strings.Contains(divergence.Recorded, "1ms") || !strings.Contains(divergence.Replayed, "2ms") || !bytes.Equal(after, recorded) {
		t.Errorf("got %v, and the journal %s", divergence, after)
	}

	must(t, os.WriteFile(file, []byte("my notes"), 0o600))
	_, err = plover.New(t.Context(), plover.Options{Resume: file})
	if after, _ := os.ReadFile(file); !errors.Is(err, plover.ErrJournalInvalid) || string(after) != "my notes" {
		t.Errorf("got %v, and the file %q", err, after)
	}
}

func TestResumedTimerWaitsForWhatIsLeft(t *testing.T) {
	file := filepath.Join(t.TempDir(), "journal")
	must(t, os.WriteFile(file, fmt.Appendf(nil, `{"format":"plover-journal","version":2,"locale":"en","timeZone":"UTC","run":"r"}
{"start":1,"call":"@timer","args":["24h0m0s"],"due":%q}
{"end":"stopped: time limit reached"}
`, time.Now().Add(5*time.Millisecond).Format(time.RFC3339Nano)), 0o600))
	vm, output := webRuntime(t, plover.Options{Resume: file, Timeout: time.Hour})
	if err := runAll(t, vm, `setTimeout(console.log, 864e5, "due")`); err != nil || output.String() != "due\n" {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestFullDiskLeavesAJournalThatResumes(t *testing.T) {
	for room := 1; room < 12; room++ {
		disk, s := &tornDisk{room: room}, &shop{orders: map[string]int{}}
		if _, err := s.run(t, plover.Options{Record: disk}); !errors.Is(err, errFull) {
			t.Fatalf("got %v", err)
		}
		file := filepath.Join(t.TempDir(), "journal")
		must(t, os.WriteFile(file, disk.Bytes(), 0o600))
		if got, err := s.run(t, plover.Options{Resume: file}); err != nil || !strings.HasSuffix(got, "total 16\n") {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

// A tornDisk takes half of the line that it has no room for.
type tornDisk struct {
	bytes.Buffer
	room int
}

func (d *tornDisk) Write(line []byte) (int, error) {
	if d.room--; d.room < 0 {
		n, _ := d.Buffer.Write(line[:len(line)/2])
		return n, errFull
	}
	return d.Buffer.Write(line)
}

func TestHostSettlementsAreOrdered(t *testing.T) {
	play := func(options plover.Options, values map[string]string, order ...string) (string, error) {
		vm, err := plover.New(t.Context(), options)
		must(t, err)
		resolvers := map[string]func(any) error{}
		must(t, vm.Set("later", func(name string) (promise *goja.Promise) {
			promise, resolvers[name], _ = vm.NewPromise()
			return promise
		}))
		_, err = vm.RunString(`var log = ""; for (const name of "ab") later(name).then(value => log += value)`)
		for _, name := range order {
			err = errors.Join(err, resolvers[name](values[name]))
		}
		return vm.Get("log").String(), errors.Join(err, plover.Close(vm))
	}
	var journal bytes.Buffer
	values := map[string]string{"a": "A", "b": "B"}
	_, err := play(plover.Options{Record: &journal}, values, "b", "a")
	must(t, err)
	if got, err := play(plover.Options{Replay: strings.NewReader(journal.String())}, values, "a", "b"); got != "BA" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	_, err = play(plover.Options{Replay: strings.NewReader(journal.String())}, map[string]string{"a": "A", "b": "other"}, "a", "b")
	if _, ok := errors.AsType[*plover.DivergenceError](err); !ok {
		t.Errorf("got %v", err)
	}
}
