package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	for _, test := range []struct{ file, code, hooks, want string }{
		{"host_a.go", "var _ = run", "", ""},
		{"upstream_a.go", "var _ = run", "", ""},
		{"value_a.go", "var _ = run", "", "value: run is in a higher layer"},
		{"object_a.go", "type T int; var _ = T(0).step", "", "object: step is in a higher layer"},
		{"value_a.go", "var _ = run", "# why\nvalue: run\n", ""},
		{"value_a.go", "var _ = run", "object: run", "which object no longer needs"},
		{"stray.go", "", "", "must begin with a layer"},
	} {
		folder := t.TempDir()
		for name, text := range map[string]string{
			"vm.go": "package p\nfunc run() {}\nfunc (T) step() {}", test.file: "package p\n" + test.code, hooksFile: test.hooks,
		} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if err := check(folder); (err == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s with %q: got %v, want %q", test.file, test.code, err, test.want)
		}
	}
}
