package platform

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/result"
)

// web_host.js prints each event as a line: the marker, and a JSON array of its kind, a number, a status and a text.
const (
	eventMarker = "testharness.js: "
	endOfEvents = eventMarker + `["end"`
)

// The statuses of testharness.js, for subtests and for the harness.
const (
	subtestPass   = 0
	subtestNotRun = 3
	harnessOK     = 0
)

var subtestStatuses = map[int]string{1: "failed", 2: "timed out", subtestNotRun: "did not finish", 4: "needs an optional feature"}

type subtest struct {
	name, message string
	status        int
}

// events is what one process reported.
type events struct {
	subtests []*subtest
	// completed is set once the harness has given its own status.
	completed bool
	status    int
	message   string
}

func readEvents(output string) *events {
	e := &events{}
	byNumber := map[int]*subtest{}
	for line := range strings.Lines(output) {
		var kind, text string
		var number, status int
		// A test of console may have left the line indented.
		data, marked := strings.CutPrefix(strings.TrimSpace(line), eventMarker)
		if !marked || json.Unmarshal([]byte(data), &[]any{&kind, &number, &status, &text}) != nil {
			continue
		}
		switch s := byNumber[number]; {
		case kind == "declare" && s == nil:
			byNumber[number] = &subtest{name: text, status: subtestNotRun}
			e.subtests = append(e.subtests, byNumber[number])
		case kind == "result" && s != nil:
			s.status, s.message = status, text
		case kind == "complete":
			e.completed, e.status, e.message = true, status, text
		}
	}
	return e
}

// judge passes a variant whose harness completed without error, with subtests that all passed.
func (e *events) judge(variant job.Variant, exit pool.Exit) result.Variant {
	var failed []string
	for _, s := range e.subtests {
		if s.status != subtestPass {
			failed = append(failed, s.name+": "+cmp.Or(s.message, subtestStatuses[s.status]))
		}
	}
	var problems []string
	switch {
	case !e.completed && (exit.Fault != "" || exit.Status != 0):
		problems = append(problems, causeOfExit(exit))
	case !e.completed && len(e.subtests) > 0:
		problems = append(problems, "the engine ran out of work before the harness completed")
	case e.status != harnessOK:
		problems = append(problems, "harness error: "+cmp.Or(e.message, "no message"))
	case len(e.subtests) == 0:
		problems = append(problems, "no subtest was declared")
	}
	if len(failed) > 0 {
		problems = append(problems, fmt.Sprintf("%d of %d subtests fail, first %s", len(failed), len(e.subtests), failed[0]))
	}
	if len(problems) == 0 {
		return result.Variant{Variant: variant, Status: result.Pass}
	}
	if !e.completed {
		failed = append(linesOf(exit.Stderr), failed...)
	}
	return failure(variant, strings.Join(problems, "; "), failed)
}
