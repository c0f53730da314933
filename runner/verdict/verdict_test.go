package verdict

import (
	"strings"
	"testing"

	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/suite"
)

// The verdicts that Plover can be made to give are tested end to end in package cli.
func TestNegativeSyntaxError(t *testing.T) {
	for _, c := range []struct {
		expected, thrown job.Phase
		message          string
		want             result.Status
	}{
		{job.Parse, job.Parse, "Unexpected token", result.Pass},
		{job.Parse, job.Parse, "Async generators are not supported yet", result.Fail},
		{job.Parse, job.Parse, "Unsupported BindingElement type: *ast.Rest", result.Fail},
		{job.Parse, job.Parse, "Compiler bug: Unknown statement type", result.Fail},
		{job.Parse, job.Parse, "unsupported keyword: export", result.Pass},
		{job.Resolution, job.Resolution, "decorators are not implemented", result.Fail},
		{job.Resolution, job.Resolution, "no export named x", result.Pass},
		{job.Resolution, job.Parse, "Unexpected token", result.Fail},
		{job.Parse, job.Resolution, "Unexpected token", result.Fail},
		{job.Resolution, "", "no export named x", result.Pass},
		{job.Runtime, job.Runtime, "not supported", result.Pass},
	} {
		test := &suite.Metadata{Negative: &suite.Negative{Phase: c.expected, Type: "SyntaxError"}}
		outcome := job.Outcome{Thrown: &job.Thrown{Phase: c.thrown, Type: "SyntaxError", Message: c.message}}
		if got := Judge(test, job.Module, outcome); got.Status != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
		outcome.Fault = "timeout"
		if got := Judge(test, job.Module, outcome); got.Message != "timeout" {
			t.Errorf("%+v with a fault: got %+v", c, got)
		}
	}
}

func TestLongMessagesAreCut(t *testing.T) {
	long := strings.Repeat("é", 1e5)
	got := Judge(&suite.Metadata{}, job.Raw, job.Outcome{Printed: []string{long}, Thrown: &job.Thrown{Type: "Error", Message: long}})
	for _, text := range []string{got.Message, got.Output[0]} {
		if len(text) > maxText+len("…") || !strings.HasSuffix(text, "é…") {
			t.Errorf("kept %d bytes", len(text))
		}
	}
}
