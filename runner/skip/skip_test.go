package skip

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plover-js/plover/runner/suite"
)

func TestPloversListIsValid(t *testing.T) {
	if _, err := Plover(); err != nil {
		t.Error(err)
	}
}

func TestBadLists(t *testing.T) {
	for list, want := range map[string]string{
		"features: {decorators: ''}": "decorators is skipped without a reason",
		"tests: {x.js: it fails}":    `no field "tests"`,
	} {
		if _, err := Parse([]byte(list)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", list, err, want)
		}
	}
}

func TestReason(t *testing.T) {
	absent, err := Parse([]byte("features: {decorators: not yet}\nflags: {module: no loader}\nhost: {createRealm: one realm}"))
	if err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	_ = os.Mkdir(filepath.Join(root, "harness"), 0o777)
	if err := os.WriteFile(filepath.Join(root, "harness/realms.js"), []byte("var other = $262.createRealm();"), 0o666); err != nil {
		t.Fatal(err)
	}
	policy := &Policy{Suite: &suite.Suite{Root: root}, Absent: absent}
	const noRealms = "$262.createRealm: one realm"
	for source, want := range map[string]string{
		"/*---\nfeatures: [class]\n---*/ $262.gc();":         "",
		"/*---\nfeatures: [class, decorators]\n---*/":        "feature decorators: not yet",
		"/*---\nflags: [module]\n---*/":                      "flag module: no loader",
		"var other = $262\n  .createRealm().global;":         noRealms,
		"/*---\nincludes: [realms.js]\n---*/":                noRealms,
		"/*---\ninfo: no $262.createRealm\n---*/":            "",
		"  // $262.createRealm() would do too\n$262.global;": "",
	} {
		metadata, err := suite.ParseFrontmatter([]byte(source))
		if err != nil {
			t.Fatal(err)
		}
		if got := policy.Reason(&suite.Test{Name: "test/x.js", Source: []byte(source), Metadata: metadata}); got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}
