package plover_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plover-js/plover/go/plover"
)

func TestLoaderStaysInItsRoot(t *testing.T) {
	dir := t.TempDir()
	root := filepath.Join(dir, "root")
	must(t, os.MkdirAll(filepath.Join(root, "lib", "deep"), 0o755))
	for name, source := range map[string]string{
		"secret.js":          `export default "secret"`,
		"root/lib/a.js":      `export default "a"`,
		"root/lib/deep/b.js": "export {default} from '../a.js'\n//# sourceMappingURL=../../../secret.js",
		"root/wide.js":       "\xff\xfe" + strings.Join(strings.Split(`export default "wide"`, ""), "\x00") + "\x00",
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(source), 0o644))
	}
	for link, target := range map[string]string{
		"inside": "lib/deep", "up": "..", "lib/out.js": "../../secret.js", "absolute.js": filepath.Join(dir, "secret.js"), "loop": "loop",
	} {
		must(t, os.Symlink(target, filepath.Join(root, link)))
	}

	vm := newRuntime(t, plover.Options{Modules: os.DirFS(root)})
	for specifier, want := range map[string]string{
		"./lib/a.js":                "=a",
		"/lib/deep/../deep/b.js":    "=a",
		"./inside/b.js":             "=a",
		"./wide.js":                 "=wide",
		"../secret.js":              "outside the module root",
		"/../secret.js":             "outside the module root",
		"./lib/../../root/lib/a.js": "outside the module root",
		"./up/secret.js":            "outside the module root",
		"./lib/out.js":              "outside the module root",
		"./absolute.js":             "outside the module root",
		dir + "/secret.js":          "does not exist",
		"./loop":                    "too many symbolic links",
		"./lib":                     "not a regular file",
		"/":                         "not a regular file",
		"lodash":                    `must be a path`,
	} {
		got := ""
		if namespace, err := vm.ImportModule(specifier); err != nil {
			got = err.Error()
		} else {
			got = "=" + namespace.Get("default").String()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", specifier, got, want)
		}
	}
}
