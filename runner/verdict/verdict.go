// Package verdict decides whether an outcome is what a test asked for. Every engine is judged here.
package verdict

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/suite"
)

// unsupported matches the errors with which an engine refuses syntax that it has not implemented.
// They are often SyntaxErrors, but say nothing of the early error that a test is after.
var unsupported = regexp.MustCompile(`(?i)not (yet )?(supported|implemented)|unimplemented|unsupported .*\b(syntax|feature|type|target)\b|compiler bug`)

// maxText bounds the bytes kept of a message or a printed line.
const maxText = 2000

// Judge applies the rules of INTERPRETING.md to the outcome of one variant.
func Judge(test *suite.Metadata, variant job.Variant, outcome job.Outcome) result.Variant {
	message, line := problem(test, outcome)
	if message == "" {
		return result.Variant{Variant: variant, Status: result.Pass}
	}
	failure := result.Variant{Variant: variant, Status: result.Fail, Message: result.Shorten(message, maxText), Line: line}
	for _, text := range outcome.Printed {
		if text != job.AsyncComplete && !strings.HasPrefix(text, job.AsyncFailurePrefix) {
			failure.Output = append(failure.Output, result.Shorten(text, maxText))
		}
	}
	return failure
}

// problem returns why the variant fails, or "" if it passes.
func problem(test *suite.Metadata, outcome job.Outcome) (message string, line int) {
	thrown := outcome.Thrown
	switch {
	case outcome.Fault != "":
		return outcome.Fault, 0
	case thrown != nil && thrown.Phase == job.Harness:
		return "in the harness: " + describe(thrown), 0
	case test.Negative != nil:
		return negativeProblem(test.Negative, thrown)
	case thrown != nil:
		return describe(thrown), thrown.Line
	case test.HasFlag("async"):
		return asyncProblem(outcome.Printed), outcome.PrintLine
	}
	return "", 0
}

func negativeProblem(want *suite.Negative, thrown *job.Thrown) (message string, line int) {
	var got string
	switch {
	case thrown == nil:
		return fmt.Sprintf("expected %s in the %s phase, but nothing was thrown", want.Type, want.Phase), 0
	case thrown.Phase != "" && thrown.Phase != want.Phase:
		got = fmt.Sprintf("in the %s phase got", thrown.Phase)
	case thrown.Type != want.Type:
		got = "got"
	case want.Phase != job.Runtime && unsupported.MatchString(thrown.Message):
		got = "the engine lacks the syntax:"
	default:
		return "", 0
	}
	return fmt.Sprintf("expected %s in the %s phase, but %s %s", want.Type, want.Phase, got, describe(thrown)), thrown.Line
}

// asyncProblem lets a reported failure outweigh a reported completion, whichever came first.
func asyncProblem(printed []string) string {
	problem := "the job queue drained and the async test had not signalled completion"
	for _, text := range printed {
		if cause, failed := strings.CutPrefix(text, job.AsyncFailurePrefix); failed {
			return "async failure: " + strings.TrimSpace(cause)
		}
		if text == job.AsyncComplete {
			problem = ""
		}
	}
	return problem
}

func describe(thrown *job.Thrown) string {
	switch {
	case thrown.Type == "":
		return "uncaught " + thrown.Message
	case thrown.Message == "":
		return thrown.Type
	}
	return thrown.Type + ": " + thrown.Message
}
