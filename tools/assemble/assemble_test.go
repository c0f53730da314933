package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

const library = `package goja

import (
	"fmt"
	re "regexp"
	"strings"

	"example.com/go-maps/v2"
)

// Kept stays.
func Kept() string { return fmt.Sprint(1) }

// Old goes.
func Old() string {
	return strings.ToUpper(fmt.Sprint(re.MustCompile(""), maps.X))
}

type (
	box[T any] struct{}
	other      struct{}
)

func (*box[T]) open() {}
func (box[T]) shut()  {}
func (other) open()   {}

var limit = 1
`

const raiseLimit = `Raise the limit

diff --git a/lib.go b/lib.go
--- a/lib.go
+++ b/lib.go
@@ -27,2 +27,2 @@
 
-var limit = 1
+var limit = 2
`

// A fixture is a small upstream module and an engine folder.
type fixture struct {
	*testing.T
	upstream, engine string
}

func newFixture(t *testing.T) fixture {
	f := fixture{t, t.TempDir(), t.TempDir()}
	f.put(f.upstream, map[string]string{
		"go.mod":       "module example.com/goja\n",
		"LICENSE":      "terms",
		"README.md":    "about",
		"lib.go":       library,
		"ast/node.go":  "package ast\n\nfunc Old() {}\n",
		"goja/main.go": "package main\n",
	})
	f.put(f.engine, map[string]string{"patches/series": ""})
	return f
}

func (f fixture) put(root string, files map[string]string) {
	f.Helper()
	for name, text := range files {
		if err := (tree{name: []byte(text)}).write(root); err != nil {
			f.Fatal(err)
		}
	}
}

// assemble adds files of ours, and returns all that the engine folder then holds.
func (f fixture) assemble(ours map[string]string) tree {
	f.Helper()
	f.put(f.engine, ours)
	if err := assemble(f.upstream, f.engine, f.engine); err != nil {
		f.Fatal(err)
	}
	files, err := readTree(f.engine, func(string) bool { return true })
	if err != nil {
		f.Fatal(err)
	}
	return files
}

func TestUpstreamFilesAreRenamedAndMarked(t *testing.T) {
	files := newFixture(t).assemble(nil)
	want := []string{"ast/upstream_node.go", "go.mod", "patches/series", "upstream_LICENSE", "upstream_lib.go"}
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Errorf("files = %q, want %q", got, want)
	}
	if got := string(files["upstream_lib.go"]); got != header+library {
		t.Errorf("upstream_lib.go = %q", got)
	}
}

func TestDirectives(t *testing.T) {
	all := []string{"// Kept stays", "func Kept", `"fmt"`, "// Old goes", "func Old", `"strings"`, `"regexp"`, "go-maps",
		"box[T any]", "(*box[T]) open", "(box[T]) shut", "(other) open", "other      struct", "var limit"}
	old := []string{"// Old goes", "func Old", `"strings"`, `"regexp"`, "go-maps"}
	for ours, gone := range map[string][]string{
		"// Old is new.\n//\n//goja:replace\nfunc Old() {}":  old,
		"//goja:drop Old -- not Kept":                        old,
		"//goja:replace\nfunc (b *box[T]) open() {}":         {"(*box[T]) open"},
		"//goja:drop box.*":                                  {"box[T any]", "(*box[T]) open", "(box[T]) shut"},
		"//goja:drop other.open limit":                       {"(other) open", "var limit"},
		"var (\n//goja:replace\nlimit = 3\nKept = 4\n)":      {"var limit"},
		"// See //goja:drop Old\nvar s = `//goja:drop Kept`": nil,
	} {
		files := newFixture(t).assemble(map[string]string{"ours.go": "package goja\n\n" + ours + "\n"})
		got := string(files["upstream_lib.go"])
		for _, text := range all {
			if present := strings.Contains(got, text); present == slices.Contains(gone, text) {
				t.Errorf("%q: %q present = %v", ours, text, present)
			}
		}
		if strings.Count(got, "\n") != strings.Count(header+library, "\n") {
			t.Errorf("%q moved lines", ours)
		}
		if !strings.Contains(string(files["ast/upstream_node.go"]), "func Old") {
			t.Errorf("%q reached into another package", ours)
		}
	}
}

func TestDroppedFileLeavesNoStaleCopy(t *testing.T) {
	f := newFixture(t)
	f.assemble(nil)
	files := f.assemble(map[string]string{"ast/ours.go": "package ast\n\n//goja:drop node.go Old\n"})
	if files["ast/upstream_node.go"] != nil || files["ast/ours.go"] == nil {
		t.Errorf("files = %q", slices.Sorted(maps.Keys(files)))
	}
}

func TestPatchesApply(t *testing.T) {
	files := newFixture(t).assemble(map[string]string{"patches/series": "limit.patch\n", "patches/limit.patch": raiseLimit})
	if got := string(files["upstream_lib.go"]); !strings.HasSuffix(got, "var limit = 2\n") {
		t.Errorf("upstream_lib.go = %q", got)
	}
}

func TestErrorsNameTheCauseAndChangeNothing(t *testing.T) {
	for want, ours := range map[string]map[string]string{
		"ours.go: goja has no Missing":   {"ours.go": "package goja\n\n//goja:replace\nfunc Missing() {}\n"},
		"ours.go: goja has no absent.go": {"ours.go": "package goja\n\n//goja:drop lib.go absent.go\n"},
		"ours.go:3":                      {"ours.go": "package goja\n//goja:drop Old\nfunc {"},
		"absent.patch":                   {"patches/series": "absent.patch\n"},
		"b.patch does not apply":         {"patches/series": "a.patch\nb.patch\n", "patches/a.patch": raiseLimit, "patches/b.patch": raiseLimit},
	} {
		f := newFixture(t)
		before := f.assemble(nil)
		f.put(f.engine, ours)
		if err := assemble(f.upstream, f.engine, f.engine); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
		after, err := readTree(f.engine, func(base string) bool { return base == "upstream_lib.go" })
		if err != nil || !slices.Equal(after["upstream_lib.go"], before["upstream_lib.go"]) {
			t.Errorf("%s: the earlier assembly changed (%v)", want, err)
		}
	}
}
