package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/platform"
	"github.com/plover-js/plover/runner/result"
)

// Column is one of the runs in a report that can show several side by side.
type Column struct {
	Label string
	*result.Run
}

// area is a test's top folder, or its module. Temporal stands apart, as it would drown the rest of its folder.
func area(name string) string {
	folders := strings.Split(strings.TrimPrefix(name, "test/"), "/")
	switch {
	case platform.KindOf(name) != "":
		return platform.Area(name)
	case len(folders) == 1:
		return "test"
	case folders[1] == "Temporal":
		return folders[0] + "/Temporal"
	}
	return folders[0]
}

// tally is the totals of each column for one row of a table.
type tally []result.Totals

// Markdown returns a table by area: of one run in full, or of the passes of several.
func Markdown(columns []Column) string {
	rows := map[string]tally{}
	total, common := make(tally, len(columns)), make(tally, len(columns))
	executedBy := map[string]int{}
	for i, c := range columns {
		for _, f := range c.Files {
			name := area(f.File)
			if rows[name] == nil {
				rows[name] = make(tally, len(columns))
			}
			rows[name][i].Add(f.Status)
			total[i].Add(f.Status)
			if f.Status != result.Skip {
				executedBy[f.File]++
			}
		}
	}

	var p page
	p.caveats(columns)
	headings, cells := []string{"files", "pass", "fail", "skip", "of executed", "of all"}, tally.inFull
	if len(columns) > 1 {
		headings, cells = []string{"files"}, tally.passes
		for _, c := range columns {
			headings = append(headings, markdownText(c.Label))
		}
	}
	p.row("area", headings)
	p.line("|---|%s", strings.Repeat("--:|", len(headings)))
	for _, name := range slices.Sorted(maps.Keys(rows)) {
		p.row(markdownText(name), cells(rows[name]))
	}
	p.row("**total**", cells(total))
	if len(columns) == 1 {
		return p.String()
	}

	skipped := []string{""}
	for i, c := range columns {
		skipped = append(skipped, fmt.Sprint(total[i].Skip))
		for _, f := range c.Files {
			if executedBy[f.File] == len(columns) {
				common[i].Add(f.Status)
			}
		}
	}
	if subtests := subtestCells(columns); subtests != nil {
		p.row("subtests passed", subtests)
	}
	p.row("skipped", skipped)
	p.row("run by all", common.passes())
	return p.String()
}

// subtestCells is nil if no run has counted subtests. Engines declare different numbers, so there is no rate.
func subtestCells(columns []Column) []string {
	cells, counted := []string{""}, false
	for _, c := range columns {
		cell := "–"
		if passed, all := c.Subtests(); all > 0 {
			cell, counted = fmt.Sprint(passed), true
		}
		cells = append(cells, cell)
	}
	if !counted {
		return nil
	}
	return cells
}

func (t tally) inFull() []string {
	only := t[0]
	return []string{
		fmt.Sprint(only.All()), fmt.Sprint(only.Pass), fmt.Sprint(only.Fail), fmt.Sprint(only.Skip),
		fmt.Sprintf("%.2f%%", only.OfExecuted()), fmt.Sprintf("%.2f%%", only.OfAll()),
	}
}

func (t tally) passes() []string {
	files := 0
	for _, totals := range t {
		files = max(files, totals.All())
	}
	cells := []string{fmt.Sprint(files)}
	for _, totals := range t {
		switch totals.All() {
		case 0:
			cells = append(cells, "–")
		case files:
			cells = append(cells, fmt.Sprintf("%d (%.2f%%)", totals.Pass, totals.OfAll()))
		default:
			cells = append(cells, fmt.Sprintf("%d of %d (%.2f%%)", totals.Pass, totals.All(), totals.OfAll()))
		}
	}
	return cells
}

func (p *page) row(heading string, cells []string) {
	p.line("| %s | %s |", heading, strings.Join(cells, " | "))
}

// caveats marks the partial runs, in one note if they are all partial in the same way.
func (p *page) caveats(columns []Column) {
	alike := !slices.ContainsFunc(columns, func(c Column) bool { return c.Caveat() != columns[0].Caveat() })
	for i, c := range columns {
		switch {
		case c.Caveat() == "":
		case !alike:
			p.line("> **Partial run** (%s): %s\n", markdownText(c.Label), markdownText(c.Caveat()))
		case i == 0:
			p.line("> **Partial run**: %s\n", markdownText(c.Caveat()))
		}
	}
}
