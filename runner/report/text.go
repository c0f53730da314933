package report

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/baseline"
	"github.com/plover-js/plover/runner/platform"
	"github.com/plover-js/plover/runner/result"
)

// page collects the lines of a report.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) { fmt.Fprintf(&p.Builder, format+"\n", args...) }

// count returns "1 file" or "2 files".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Summary returns the totals, the share of all files, and the skips by reason.
func Summary(run *result.Run) string {
	var p page
	t := run.Totals()
	p.line("pass %d  fail %d  skip %d  =>  %.2f%% of executed", t.Pass, t.Fail, t.Skip, t.OfExecuted())
	p.line("%.2f%% of all %s", t.OfAll(), count(t.All(), "file"))
	if passed, all := run.Subtests(); all > 0 {
		p.line("%d of %s pass", passed, count(all, "subtest"))
	}
	for _, g := range groupBy(run, result.Skip, (*result.File).Cause) {
		if g.key != "" {
			p.line("  %6d skipped: %s", len(g.files), Printable(g.key))
		}
	}
	if caveat := run.Caveat(); caveat != "" {
		p.line("partial run: %s", Printable(caveat))
	}
	return p.String()
}

// Areas returns the passes of each of Node's modules or of the web's folders, if the run has several.
func Areas(run *result.Run) string {
	totals := map[string]result.Totals{}
	for i := range run.Files {
		if area := platform.Area(run.Files[i].File); area != "" {
			t := totals[area]
			t.Add(run.Files[i].Status)
			totals[area] = t
		}
	}
	if len(totals) < 2 {
		return ""
	}
	var p page
	for _, area := range slices.Sorted(maps.Keys(totals)) {
		t := totals[area]
		p.line("%-20s %4d of %4d  %6.2f%%", Printable(area), t.Pass, t.All(), t.OfAll())
	}
	return p.String()
}

// Failures lists each failing variant with its line, its message and what it printed.
func Failures(run *result.Run) string {
	var p page
	for _, f := range run.Files {
		if f.Status == result.Fail && len(f.Variants) == 0 {
			p.line("FAIL %s", Printable(f.File))
		}
		for _, v := range f.Variants {
			if v.Status != result.Fail {
				continue
			}
			place := f.File
			if v.Line > 0 {
				place += fmt.Sprintf(":%d", v.Line)
			}
			p.line("FAIL %s", Printable(fmt.Sprintf("%s [%s] %s", place, v.Variant, v.Message)))
			for _, text := range v.Output {
				p.line("    | %s", Printable(text))
			}
		}
	}
	return p.String()
}

// FirstFailures names the first few failing files with their causes, and says how to see the rest.
func FirstFailures(run *result.Run) string {
	const most = 5
	var p page
	failed := 0
	for i := range run.Files {
		if f := &run.Files[i]; f.Status == result.Fail {
			if failed++; failed <= most {
				p.line("FAIL %s", Printable(strings.TrimSuffix(f.File+": "+result.Shorten(f.Cause(), 200), ": ")))
			}
		}
	}
	if failed > most {
		p.line("and %d more: --verbose lists every failure, and --causes groups them", failed-most)
	}
	return p.String()
}

// details lists the failing variants of a file, one a line, each with what it printed.
func details(f *result.File) string {
	var lines []string
	for _, v := range f.Variants {
		if v.Status == result.Fail {
			place := string(v.Variant)
			if v.Line > 0 {
				place += fmt.Sprintf(", line %d", v.Line)
			}
			lines = append(lines, Printable(place+": "+v.Message))
			for _, text := range v.Output {
				lines = append(lines, "  "+Printable(text))
			}
		}
	}
	return strings.Join(lines, "\n")
}

type group struct {
	key   string
	files []*result.File
}

// groupBy groups the files of one status, largest group first.
func groupBy(run *result.Run, status result.Status, key func(*result.File) string) []group {
	members := map[string][]*result.File{}
	for i := range run.Files {
		if f := &run.Files[i]; f.Status == status {
			k := key(f)
			members[k] = append(members[k], f)
		}
	}
	var groups []group
	for _, k := range slices.Sorted(maps.Keys(members)) {
		groups = append(groups, group{k, members[k]})
	}
	slices.SortStableFunc(groups, func(a, b group) int { return len(b.files) - len(a.files) })
	return groups
}

// particulars are the values in a message, which differ among failures that have one cause.
var particulars = regexp.MustCompile(`«[^»]*»|"[^"]*"|\b\d+(\.\d+)?\b`)

// Causes groups the failures by their message with its values left out, largest group first.
func Causes(run *result.Run) string {
	const examples = 3
	var p page
	for _, g := range groupBy(run, result.Fail, func(f *result.File) string { return particulars.ReplaceAllString(f.Cause(), "…") }) {
		heading := g.files[0].Cause()
		if slices.ContainsFunc(g.files, func(f *result.File) bool { return f.Cause() != heading }) {
			heading = g.key
		}
		p.line("%6d  %s", len(g.files), Printable(result.Shorten(cmp.Or(heading, "no message recorded"), 200)))
		for _, f := range g.files[:min(examples, len(g.files))] {
			p.line("          %s", Printable(f.File))
		}
		if len(g.files) > examples {
			p.line("          and %d more", len(g.files)-examples)
		}
	}
	return p.String()
}

// Slowest lists the n tests that took longest.
func Slowest(run *result.Run, n int) string {
	ran := slices.DeleteFunc(slices.Clone(run.Files), func(f result.File) bool { return f.Status == result.Skip })
	slices.SortStableFunc(ran, func(a, b result.File) int { return cmp.Compare(b.Elapsed, a.Elapsed) })
	var p page
	for _, f := range ran[:min(n, len(ran))] {
		p.line("%9.1f ms  %s", f.Elapsed.Seconds()*1000, Printable(f.File))
	}
	return p.String()
}

// Stability lists the tests whose repeats disagreed, and reports whether there were none.
func Stability(run *result.Run, repeats int) (text string, stable bool) {
	var p page
	unstable := 0
	for i := range run.Files {
		if f := &run.Files[i]; f.Unstable {
			unstable++
			what := "it"
			if f.Subtests > 0 {
				what = "it or a subtest"
			}
			p.line("UNSTABLE %s: %s both passed and failed (%s)", Printable(f.File), what, Printable(f.Cause()))
		}
	}
	p.line("stability: %d of %s varied over %d runs", unstable, count(len(run.Files), "file"), repeats)
	return p.String(), unstable == 0
}

// Gate lists each regression with the command that reproduces it, and then the verdict.
// refresh is the command that records the run in the baseline.
func Gate(changes baseline.Changes, reproduce func(baseline.Change) string, refresh string) string {
	var p page
	regressions := changes.Regressions()
	for _, c := range regressions {
		p.line("REGRESSION %s: %s", Printable(c.File), regressionKind(c))
		if c.Cause != "" {
			p.line("    %s", Printable(c.Cause))
		}
		p.line("    reproduce: %s", reproduce(c))
	}
	passes := len(changes.Where(func(c baseline.Change) bool { return c.New == result.Pass }))
	if passes > 0 {
		p.line("hint: %s newly passing; refresh the baseline with: %s", count(passes, "test"), refresh)
	} else if others := len(changes) - len(regressions); others > 0 {
		p.line("hint: %s besides regressions; refresh the baseline with: %s", count(others, "change"), refresh)
	}
	if len(regressions) > 0 {
		p.line("gate failed: %s", count(len(regressions), "regression"))
	} else {
		p.line("gate passed: no regressions")
	}
	return p.String()
}

func regressionKind(c baseline.Change) string {
	switch {
	case c.Old == "":
		return "fails, and is not in the baseline"
	case c.LostSubtests > 0:
		return "lost " + count(c.LostSubtests, "subtest")
	case c.New == result.Fail:
		return "passed, now fails"
	case c.New == result.Skip:
		return "passed, now skipped"
	}
	return "passed, now vanished from the selection"
}
