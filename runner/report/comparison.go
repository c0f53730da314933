package report

import (
	"fmt"
	"strings"

	"github.com/plover-js/plover/runner/baseline"
	"github.com/plover-js/plover/runner/result"
)

var kinds = []baseline.Kind{baseline.Broken, baseline.Fixed, baseline.Added, baseline.Removed, baseline.Changed}

func ofKind(changes baseline.Changes, kind baseline.Kind) baseline.Changes {
	return changes.Where(func(c baseline.Change) bool { return c.Kind() == kind })
}

// ChangeCounts returns one line with the number of changes of each kind.
func ChangeCounts(changes baseline.Changes) string {
	var counts []string
	for _, kind := range kinds {
		counts = append(counts, fmt.Sprintf("%s %d", kind, len(ofKind(changes, kind))))
	}
	return strings.Join(counts, "  ")
}

func transition(c baseline.Change) string {
	if c.Old == "" || c.New == "" {
		return string(c.Old + c.New)
	}
	if c.Old == c.New {
		return fmt.Sprintf("subtests: %d lost, %d gained", c.LostSubtests, c.GainedSubtests)
	}
	return fmt.Sprintf("%s → %s", c.Old, c.New)
}

// Comparison lists every change as text.
func Comparison(changes baseline.Changes, compared ...Column) string {
	var p page
	for _, kind := range kinds {
		if listed := ofKind(changes, kind); len(listed) > 0 {
			p.line("%s (%d):", kind, len(listed))
			for _, c := range listed {
				p.line("  %s", Printable(strings.TrimSpace(fmt.Sprintf("%s (%s) %s", c.File, transition(c), c.Cause))))
			}
		}
	}
	p.line("%s", ChangeCounts(changes))
	for _, c := range compared {
		if caveat := c.Caveat(); caveat != "" {
			p.line("%s is a partial run: %s", Printable(c.Label), Printable(caveat))
		}
	}
	return p.String()
}

// MarkdownComparison lists the changes as tables, cut to a length that suits a comment on a pull request.
func MarkdownComparison(changes baseline.Changes, compared ...Column) string {
	const most = 50
	var p page
	p.caveats(compared)
	p.line("**%s**", strings.ReplaceAll(ChangeCounts(changes), "  ", ", "))
	for _, kind := range kinds {
		listed := ofKind(changes, kind)
		if len(listed) == 0 {
			continue
		}
		p.line("\n| %s (%d) | status | message |\n|---|---|---|", kind, len(listed))
		for _, c := range listed[:min(most, len(listed))] {
			p.line("| %s | %s | %s |", markdownText(c.File), transition(c), markdownText(result.Shorten(c.Cause, 160)))
		}
		if len(listed) > most {
			p.line("| and %d more | | |", len(listed)-most)
		}
	}
	return p.String()
}
