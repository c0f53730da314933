package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestChangesThatMissUsAreNamed(t *testing.T) {
	for _, c := range []struct{ file, from, to, want string }{
		{"lib.go", "ToUpper", "ToLower", "lib.go: Old"},
		{"lib.go", "shut()  {}", "shut() { _ = 1 }", "lib.go: box.shut"},
		{"ast/node.go", "func Old", "func New() {}\nfunc Old", "ast/node.go: New"},
		{"lib.go", "fmt.Sprint(1)", "fmt.Sprint(2)", ""},
		{"lib.go", "func Old() string {", "// More.\nfunc Old() string {\n\n// Why.", ""},
	} {
		f := newFixture(t)
		f.assemble(map[string]string{"ours.go": "package goja\n//goja:drop Old box.* ast/node.go\n"})
		if err := record(f.upstream, f.engine); err != nil {
			t.Fatal(err)
		}
		files, err := readTree(f.upstream, func(string) bool { return true })
		if err != nil {
			t.Fatal(err)
		}
		f.put(f.upstream, map[string]string{c.file: strings.Replace(string(files[c.file]), c.from, c.to, 1)})
		err = assemble(f.upstream, f.engine, f.engine)
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("after %q: got %v, want %q", c.to, err, c.want)
		}
		if err := record(f.upstream, f.engine); err != nil {
			t.Fatal(err)
		}
		f.assemble(nil)
	}
}
