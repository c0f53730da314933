package platform

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/pool"
	"github.com/plover-js/plover/runner/result"
)

// whole names the only variant of a test that declares none.
const whole job.Variant = "default"

// The bounds on what is kept of a failure.
const (
	maxText  = 2000
	maxLines = 100
)

// failure returns a failed variant with the lines that explain it.
func failure(variant job.Variant, message string, lines []string) result.Variant {
	v := result.Variant{Variant: variant, Status: result.Fail, Message: result.Shorten(message, maxText)}
	for _, line := range lines[:min(maxLines, len(lines))] {
		v.Output = append(v.Output, result.Shorten(line, maxText))
	}
	if len(lines) > maxLines {
		v.Output = append(v.Output, fmt.Sprintf("and %d more lines", len(lines)-maxLines))
	}
	return v
}

func unreadable(err error) result.File {
	return result.File{Variants: []result.Variant{failure(whole, "unreadable test: "+err.Error(), nil)}}
}

func linesOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}

// errorLine finds an uncaught error, a crash, or test/common's report of a missing call.
var errorLine = regexp.MustCompile(`(?m)^[ \t]*(?:error: )?(?:Uncaught:? (?:\(in promise\) )?)?` +
	`(\w*(?:Error|Exception)(?:: | \[).*|panic: .*|fatal error: .*|Mismatched .*)`)

// causeOfExit says why a process failed.
func causeOfExit(exit pool.Exit) string {
	if exit.Fault != "" {
		return exit.Fault
	}
	if match := errorLine.FindStringSubmatch(exit.Stderr + "\n" + exit.Stdout); match != nil {
		return match[1]
	}
	first, _, _ := strings.Cut(strings.TrimSpace(exit.Stderr), "\n")
	return fmt.Sprintf("%s (exit status %d)", cmp.Or(first, "no message"), exit.Status)
}
