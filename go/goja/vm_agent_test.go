package goja

import (
	gocontext "context"
	"errors"
	"runtime"
	"sync"
	"testing"
	"time"
)

// agentsSharing returns runtimes whose global "buffer" is the same memory.
func agentsSharing(t *testing.T, buffer any, count int) (agents []*Runtime) {
	t.Helper()
	for range count {
		r := New()
		if err := r.Set("buffer", buffer); err != nil {
			t.Fatal(err)
		}
		mustEvaluate(t, r, `var words = new Int32Array(buffer), bytes = new Uint8Array(buffer), outcome = "pending"`)
		agents = append(agents, r)
	}
	return agents
}

func sharedBytes(t *testing.T, length int) SharedArrayBuffer {
	t.Helper()
	buffer, err := NewSharedArrayBuffer(length)
	if err != nil {
		t.Fatal(err)
	}
	return buffer
}

func TestAtomicsExcludeOtherAgents(t *testing.T) {
	agents := agentsSharing(t, sharedBytes(t, 12), 4)
	var running sync.WaitGroup
	for _, r := range agents {
		running.Go(func() {
			if _, err := r.RunString(`for (let i = 0; i < 2001; i++) {
				while (Atomics.compareExchange(words, 0, 0, 1)) Atomics.wait(words, 0, 1);
				const count = words[1];
				Atomics.pause();
				words[1] = count + 1;
				Atomics.store(words, 0, 0);
				Atomics.notify(words, 0, 1);
				Atomics.add(bytes, 8 + i % 2, 1);
			}`); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	expectText(t, agents[0], `[words[1], bytes[8] == 4004 % 256, bytes[9] == 4000 % 256]`, "8004,true,true")
}

func TestGrowthIsSeenByOtherAgents(t *testing.T) {
	agents := agentsSharing(t, mustEvaluate(t, New(), `new SharedArrayBuffer(4, { maxByteLength: 16 })`).Export(), 2)
	mustEvaluate(t, agents[0], `buffer.grow(12); words[2] = 7`)
	expectText(t, agents[1], `[words[2], words.length, words[3]]`, "7,3,")
}

func TestWaitAsyncEndsThroughTheHost(t *testing.T) {
	agents := agentsSharing(t, sharedBytes(t, 4), 2)
	waiter := agents[0]
	mustEvaluate(t, waiter, `Atomics.waitAsync(words, 0, 0).value.then((v) => outcome = v)`)
	ended, cancel := gocontext.WithCancel(t.Context())
	cancel()
	if err := waiter.AwaitJobs(ended); !errors.Is(err, gocontext.Canceled) {
		t.Fatalf("with nobody notifying, AwaitJobs gave %v", err)
	}
	waiter.Interrupt("stop")
	if err := waiter.AwaitJobs(t.Context()); !errors.As(err, new(*InterruptedError)) {
		t.Fatalf("interrupted, AwaitJobs gave %v", err)
	}
	for _, step := range []struct {
		agent        *Runtime
		source, want string
	}{
		{agents[1], `Atomics.notify(words, 0)`, "ok"},
		{waiter, `Atomics.waitAsync(words, 0, 0, 1).value.then((v) => outcome = v)`, "timed-out"},
	} {
		mustEvaluate(t, step.agent, step.source)
		if err := waiter.AwaitJobs(t.Context()); err != nil {
			t.Fatal(err)
		}
		expectText(t, waiter, `outcome`, step.want)
	}
}

func TestInterruptedWaiterLeavesTheList(t *testing.T) {
	agents := agentsSharing(t, sharedBytes(t, 4), 2)
	time.AfterFunc(20*time.Millisecond, func() { agents[0].Interrupt("stop") })
	if _, err := agents[0].RunString(`Atomics.wait(words, 0, 0)`); err == nil {
		t.Fatal("the wait ended by itself")
	}
	expectText(t, agents[1], `Atomics.notify(words, 0)`, "0")
	agents[1].SetCanBlock(false)
	expectText(t, agents[1], `try { Atomics.wait(words, 0, 0, 1) } catch (e) { e.name }`, "TypeError")
}

const weakTargets = `
	var finalized = [], token = {}, registry = new FinalizationRegistry((held) => finalized.push(held));
	var kept = {}, refs = [{}, Symbol(), kept].map((target) => new WeakRef(target));
	refs.forEach((ref, i) => registry.register(ref.deref(), i));
	registry.register(refs[0].deref(), "unregistered", token);
	registry.unregister(token);
	gc();
	refs.map((ref) => typeof ref.deref())`

func runWeakTargets(t *testing.T, r *Runtime) {
	t.Helper()
	if err := r.Set("gc", runtime.GC); err != nil {
		t.Fatal(err)
	}
	expectText(t, r, weakTargets, "object,symbol,object")
	runtime.GC()
}

func TestWeakTargetsAreCollectedAfterTheirJob(t *testing.T) {
	r := New()
	runWeakTargets(t, r)
	expectText(t, r, `refs.map((ref) => typeof ref.deref())`, "undefined,undefined,object")
	for Get(r.Get("finalized").(*Object), "length").ToInteger() < 2 {
		select {
		case <-r.JobArrived():
		case <-time.After(time.Minute):
			t.Fatal("no cleanup arrived")
		}
		if err := r.RunArrivedJobs(); err != nil {
			t.Fatal(err)
		}
	}
	expectText(t, r, `finalized.sort()`, "0,1")
}

func TestHiddenCollectionKeepsTargets(t *testing.T) {
	r := New()
	r.HideGarbageCollection()
	runWeakTargets(t, r)
	expectText(t, r, `[refs.map((ref) => typeof ref.deref()), finalized.length]`, "object,symbol,object,0")
}

func TestRegistrationsDoNotKeepARuntimeAlive(t *testing.T) {
	collected := make(chan struct{})
	func() {
		r := New()
		runWeakTargets(t, r)
		runtime.AddCleanup(r, func(c chan struct{}) { close(c) }, collected)
	}()
	for range 100 {
		runtime.GC()
		select {
		case <-collected:
			return
		case <-time.After(100 * time.Millisecond):
		}
	}
	t.Fatal("the runtime was never collected")
}
