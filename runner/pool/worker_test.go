package pool

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/plover-js/plover/runner/job"
)

// TestMain lets the test binary be a worker that comes to the bad end that a job names.
func TestMain(m *testing.M) {
	if os.Getenv("BE_A_WORKER") == "" {
		os.Exit(m.Run())
	}
	debug.SetMaxStack(1 << 20)
	for jobs, quick := json.NewDecoder(os.Stdin), true; ; {
		var j job.Job
		if jobs.Decode(&j) != nil {
			return
		}
		if j.Ahead && !quick {
			continue
		}
		outcome := job.Outcome{Printed: []string{fmt.Sprint(os.Getpid()), j.Root}, Took: 1}
		switch j.File {
		case "panic":
			panic(fmt.Sprintf("lost %p", &j))
		case "recurse":
			os.Exit(recurse(0))
		case "abort":
			_ = syscall.Kill(os.Getpid(), syscall.SIGABRT)
			time.Sleep(time.Hour)
		case "kill":
			_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
		case "exit":
			os.Exit(0)
		case "allocate":
			for kept := [][]byte{}; len(kept) < 1000; {
				kept = append(kept, bytes.Repeat([]byte{1}, 1<<20))
			}
			outcome.Took = time.Second
		case "slow":
			outcome.Took = time.Second
		case "hang":
			time.Sleep(time.Hour)
		case "spin":
			for cpuTime(os.Getpid()) < time.Hour {
			}
		case "babble":
			fmt.Println("hello")
		case "fault":
			outcome.Fault = "Go panic: recovered"
		}
		quick = outcome.Took <= job.Quick
		_ = json.NewEncoder(os.Stdout).Encode(outcome)
	}
}

func recurse(depth int) int {
	if depth < 0 {
		return 0
	}
	return recurse(depth+1) + 1
}

func TestAFaultEndsOneJobAndReplacesTheWorker(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	w := &Worker{Command: []string{self}, Env: []string{"BE_A_WORKER=1"}, Limits: Limits{Memory: 128 << 20}}
	defer w.Close()
	run := func(name string) job.Outcome {
		w.Limits.Timeout, w.Limits.Sleep = time.Minute, time.Minute
		switch name {
		case "hang":
			w.Limits.Sleep = 50 * time.Millisecond
		case "spin":
			w.Limits.Timeout = 50 * time.Millisecond
		}
		outcome, err := w.Run(context.Background(), job.Job{File: name})
		if err != nil {
			t.Fatal(err)
		}
		return outcome
	}
	pid := func() string {
		outcome := run("fine")
		if outcome.Fault != "" {
			t.Fatalf("a good job failed: %s", outcome.Fault)
		}
		return outcome.Printed[0]
	}
	if first, second := pid(), pid(); first != second {
		t.Error("a healthy worker was replaced")
	}
	for name, want := range map[string]string{
		"panic":    "the engine crashed (exit status 2): panic: lost",
		"recurse":  "the engine crashed (exit status 2): fatal error: stack overflow",
		"abort":    "the engine crashed (exit status 2): SIGABRT: abort",
		"kill":     "the engine crashed (signal: killed)",
		"exit":     "the engine crashed (exit status 0)",
		"allocate": "out of memory: the engine grew past 128 MiB",
		"hang":     "timeout after 50 ms asleep",
		"spin":     "timeout after 50 ms of CPU time",
		"babble":   "the engine's reply is not an outcome: invalid character 'h' looking for beginning of value",
		"fault":    "Go panic: recovered",
	} {
		before := pid()
		if got := run(name).Fault; got != want {
			t.Errorf("%s: %q, want %q", name, got, want)
		}
		if pid() == before {
			t.Errorf("%s: the worker was kept", name)
		}
	}
}

func TestJobsSentAheadKeepTheirOwnOutcomes(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	w := &Worker{Command: []string{self}, Env: []string{"BE_A_WORKER=1"}, Limits: Limits{Memory: 128 << 20, Timeout: time.Minute, Sleep: time.Second}}
	defer w.Close()
	faults := map[string]string{"kill": "crashed", "allocate": "out of memory", "hang": "asleep", "babble": "not an outcome", "fault": "Go panic"}
	var jobs []job.Job
	for _, name := range []string{"slow", "kill", "allocate", "hang", "babble", "fault", "slow", "fine"} {
		for _, file := range append(slices.Repeat([]string{"fine"}, 20), name) {
			jobs = append(jobs, job.Job{Root: fmt.Sprint(len(jobs)), File: file})
		}
	}
	w.Expect(jobs)
	mostAhead := 0
	for _, j := range jobs {
		outcome, err := w.Run(context.Background(), j)
		mostAhead = max(mostAhead, w.sent)
		if want := faults[j.File]; err != nil || !strings.Contains(outcome.Fault, want) || want == "" && (outcome.Fault != "" || outcome.Printed[1] != j.Root) {
			t.Fatalf("job %s, %s: %+v, %v", j.Root, j.File, outcome, err)
		}
	}
	if mostAhead < 8 {
		t.Errorf("at most %d jobs were sent ahead", mostAhead)
	}
}

func TestRunOnce(t *testing.T) {
	run := func(script string, timeout time.Duration) Exit {
		exit, err := RunOnce(context.Background(), []string{"sh", "-c", script}, nil, Limits{Timeout: timeout, Memory: 1 << 30})
		if err != nil {
			t.Fatal(err)
		}
		return exit
	}
	if got, want := run(`echo $TZ; echo bad >&2; exit 3`, time.Minute), (Exit{Stdout: "UTC\n", Stderr: "bad\n", Status: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := run(`sleep 600 & wait`, 50*time.Millisecond); got.Fault != "timeout after 50 ms asleep" {
		t.Errorf("a hung shell: %+v", got)
	}
	rust := run(`printf "thread 'x' (41) panicked at src/a.rs:1:2:\nno room\n" >&2; kill -9 $$`, time.Minute)
	if !strings.HasSuffix(rust.Fault, "thread 'x' panicked at src/a.rs:1:2: no room") {
		t.Errorf("a native panic: %+v", rust)
	}
}

func TestSleepIsNotChargedAsCPUTime(t *testing.T) {
	limits := Limits{Timeout: 300 * time.Millisecond, Sleep: time.Minute, Memory: 1 << 30}
	if exit, err := RunOnce(context.Background(), []string{"sleep", "0.6"}, nil, limits); err != nil || exit != (Exit{}) {
		t.Errorf("got %+v, %v", exit, err)
	}
}
