package goja

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"
)

// The interpreter trusts its operands. inspectCode verifies what is compiled here: each file of
// Test262 as a sloppy script, a strict one and a module, wherever it is valid as such.
func TestTest262CodeVerifies(t *testing.T) {
	checkout := os.Getenv("TEST262_DIR")
	if checkout == "" {
		t.Skip("TEST262_DIR names no checkout")
	}
	verified, proposals := 0, parser.WithProposals(proposal.All)
	count := func(err error) {
		if err == nil {
			verified++
		}
	}
	verify := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasSuffix(path, ".js") {
			return err
		}
		defer func() {
			if fault := recover(); fault != nil {
				t.Errorf("%s: %v", path, fault)
			}
		}()
		source, err := os.ReadFile(path)
		if tree, invalid := Parse(path, string(source), proposals); invalid == nil {
			for _, strict := range []bool{false, true} {
				_, invalid = CompileAST(tree, strict)
				count(invalid)
			}
		}
		_, invalid := CompileModule(path, string(source), proposals)
		count(invalid)
		return err
	}
	for _, folder := range []string{"harness", "test"} {
		if err := filepath.WalkDir(filepath.Join(checkout, folder)+"/", verify); err != nil {
			t.Fatal(err)
		}
	}
	if t.Logf("verified %d programs", verified); verified == 0 {
		t.Error("the checkout has no tests")
	}
}
