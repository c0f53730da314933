package main

import (
	"regexp"
	"strings"
)

var goName = regexp.MustCompile(`function main\.[\w.]+`)

// isListed reports whether a difference is one that docs/compatibility.md lists. Ours has not crashed.
func isListed(subject string, earlier []string, theirs, ours step) bool {
	action, sameState := strings.TrimPrefix(ours.Action, "stopped "), theirs.State == ours.State
	switch {
	case theirs.crashed():
		return true
	case strings.HasPrefix(action, "ExportTo") && theirs.Result == "panic: "+strings.TrimSuffix(ours.Result, " from the host"),
		theirs.Result == "panic: interrupted by the host" && ours.Result == "interrupted by the host":
		return sameState // a method that returns an error does not panic instead
	case action == "Promise.resolve().then(stop).then(note)":
		return strings.Contains(ours.Result, "interrupted") // an interrupt ends the job queue
	case subject == "Go constructor":
		return sameState && goName.ReplaceAllString(theirs.Result, "function ") == ours.Result
	case strings.HasPrefix(subject, "(function*"):
		// goja takes an interrupted generator to be still running.
		return strings.Contains(theirs.Result, "throws TypeError") && strings.Contains(strings.Join(earlier, " "), "stopped ")
	case subject == "async a => a":
		class := strings.NewReplacer("Object object func", "Function object func")
		return class.Replace(theirs.Result+theirs.State) == ours.Result+ours.State
	}
	return false
}
