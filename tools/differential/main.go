// Command differential runs seeded cases through goja's Go API. It uses nothing that plain goja
// lacks, so that the script beside it can build it against both engines.
package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/dop251/goja"
)

// A record is one case: a subject, and what each step on it gave.
type record struct {
	Subject string
	Steps   []step
}

type step struct {
	Action string
	// Result and State, which is the Go value behind the subject, are as show gives them.
	Result, State string
}

// A trial is a case in progress.
type trial struct {
	*rand.Rand
	vm      *goja.Runtime
	subject *goja.Object
	// log has the calls that Go's handlers and callbacks have had.
	log []string
}

func pick[T any](t *trial, from []T) T { return from[t.IntN(len(from))] }

func (t *trial) note(call ...any) { t.log = append(t.log, strings.TrimSpace(fmt.Sprintln(call...))) }

func (t *trial) set(name string, value any) {
	if err := t.vm.Set(name, value); err != nil {
		panic(err)
	}
}

func (t *trial) evaluate(source string) goja.Value {
	v, err := t.vm.RunString("(" + source + ")")
	if err != nil {
		panic(err)
	}
	return v
}

func runCase(seed uint64) (r record) {
	t := &trial{Rand: rand.New(rand.NewPCG(seed, 0)), vm: goja.New()}
	if t.IntN(8) == 0 {
		t.vm.SetFieldNameMapper(goja.TagFieldNameMapper("json", true))
	}
	t.defineHost()
	subject := pick(t, subjects)
	value, state := subject.make(t)
	r.Subject, t.subject = subject.name, t.vm.ToValue(value).(*goja.Object)
	t.set("x", t.subject)
	for range 1 + t.IntN(4) {
		name, act := pick(t, actions)(t)
		s := step{Action: name, Result: outcome(act)}
		t.vm.ClearInterrupt()
		if thrown := t.vm.Try(func() { s.State = show([]any{state, t.log}) }); thrown != nil {
			s.State = show(thrown)
		}
		// goja is left with stray frames by an exception that passes through Go outside Try.
		if r.Steps = append(r.Steps, s); strings.Contains(subject.name, "throw") && strings.Contains(s.Result+s.State, "throws") {
			break
		}
	}
	return r
}

func main() {
	cases := flag.Uint64("cases", 20_000, "how many cases to run")
	against := flag.String("against", "", "the output of a run on plain goja, to compare with")
	flag.Parse()
	run := func() error { return printRecords(*cases) }
	if *against != "" {
		run = func() error { return compare(*cases, *against) }
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "differential:", err)
		os.Exit(1)
	}
}

func printRecords(cases uint64) error {
	out := bufio.NewWriter(os.Stdout)
	for seed := range cases {
		if err := json.NewEncoder(out).Encode(runCase(seed)); err != nil {
			return err
		}
	}
	return out.Flush()
}

func compare(cases uint64, path string) error {
	const mostShown = 40
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	agreed, listed, differed := 0, 0, 0
	for seed, records := uint64(0), json.NewDecoder(file); seed < cases; seed++ {
		var theirs record
		if err := records.Decode(&theirs); err != nil {
			return fmt.Errorf("%s: case %d: %w", path, seed, err)
		}
		ours := runCase(seed)
		for i, got := range ours.Steps {
			want := theirs.Steps[i]
			if got == want && !got.crashed() {
				agreed++
				continue
			}
			// From here on the two may have different states.
			if !got.crashed() && isListed(ours.Subject, ours.actions(i), want, got) {
				listed++
			} else if differed++; differed <= mostShown {
				fmt.Printf("case %d, %s: %q\n  goja: %s; %s\n  ours: %s; %s\n", seed, ours.Subject, ours.actions(i), want.Result, want.State, got.Result, got.State)
			}
			break
		}
	}
	fmt.Printf("%d steps agree, and %d differ as docs/compatibility.md says\n", agreed, listed)
	if differed > 0 || agreed == 0 {
		return fmt.Errorf("%d cases differ or crash", differed)
	}
	return nil
}

func (r record) actions(last int) (names []string) {
	for _, s := range r.Steps[:last+1] {
		names = append(names, s.Action)
	}
	return names
}

func (s step) crashed() bool { return strings.Contains(s.Result+s.State, crash) }
