package report

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/platform"
	"github.com/plover-js/plover/runner/result"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page_model.js
	pageModel string
	//go:embed page_render.js
	pageRender string
	//go:embed page.js
	pageJS string
)

// pageData is what page_model.js reads. The slices of numbers and the statuses run parallel to Paths;
// the numbers index Strings, which holds each feature, edition and message once.
type pageData struct {
	Title string `json:"title"`
	// Prefix has been cut from every path, and Tag is what the suite calls a feature.
	Prefix   string    `json:"prefix"`
	Tag      string    `json:"tag"`
	Paths    []string  `json:"paths"`
	Features [][]int   `json:"features"`
	Editions []int     `json:"editions"`
	Runs     []pageRun `json:"runs"`
	Strings  []string  `json:"strings"`

	indexes map[string]int
}

type pageRun struct {
	Label  string `json:"label"`
	Caveat string `json:"caveat"`
	// Statuses has a letter a test: p, f, s, or - if the run lacks it.
	Statuses string `json:"statuses"`
	Messages []int  `json:"messages"`
}

func (d *pageData) intern(text string) int {
	index, ok := d.indexes[text]
	if !ok {
		index = len(d.Strings)
		d.indexes[text] = index
		d.Strings = append(d.Strings, text)
	}
	return index
}

// HTML writes one page that needs nothing else, with the runs side by side.
func HTML(w io.Writer, columns []Column) error {
	// For each test, the result that knows most about it: one from a baseline has no features.
	described := map[string]*result.File{}
	for _, c := range columns {
		for i := range c.Files {
			if f := &c.Files[i]; described[f.File] == nil || described[f.File].Edition == "" {
				described[f.File] = f
			}
		}
	}
	names := slices.Sorted(maps.Keys(described))

	d := &pageData{Paths: []string{}, Strings: []string{""}, indexes: map[string]int{"": 0}}
	d.Title, d.Prefix, d.Tag = "Test262 results", "test/", "Feature"
	var kind platform.Kind
	if len(names) > 0 {
		kind = platform.KindOf(names[0])
	}
	switch kind {
	case platform.Web:
		d.Title, d.Prefix, d.Tag = "Results of "+kind.Title(), "", "Area"
	case platform.Node:
		d.Title, d.Tag = "Results of "+kind.Title(), "Module"
	}
	for _, name := range names {
		features, tags := []int{}, described[name].Features
		if area := platform.Area(name); area != "" {
			tags = []string{area}
		}
		for _, feature := range tags {
			features = append(features, d.intern(Printable(feature)))
		}
		d.Paths = append(d.Paths, Printable(strings.TrimPrefix(name, d.Prefix)))
		d.Features = append(d.Features, features)
		d.Editions = append(d.Editions, d.intern(Printable(described[name].Edition)))
	}
	for _, c := range columns {
		statuses, messages := []byte(strings.Repeat("-", len(names))), make([]int, len(names))
		for i := range c.Files {
			f := &c.Files[i]
			at, _ := slices.BinarySearch(names, f.File)
			statuses[at] = f.Status[0]
			messages[at] = d.intern(cmp.Or(details(f), Printable(f.Cause())))
		}
		d.Runs = append(d.Runs, pageRun{Printable(c.Label), Printable(c.Coverage()), string(statuses), messages})
	}

	// Marshal escapes <, > and &, so nothing in the data can end its script element.
	data, err := json.Marshal(d)
	if err != nil {
		return err
	}
	_, err = strings.NewReplacer("/*STYLE*/", pageCSS, "/*SCRIPT*/", pageModel+pageRender+pageJS, "/*DATA*/", string(data)).WriteString(w, pageHTML)
	return err
}
