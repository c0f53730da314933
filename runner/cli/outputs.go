package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/plover-js/plover/runner/internal/files"
)

// checkOutputs refuses outputs that cannot be written or would overwrite another file of this run.
func (o *options) checkOutputs() error {
	taken, outputs := slices.Concat(o.from, o.beside), append(o.reports(), o.state)
	if o.compare {
		taken = slices.Clone(o.paths)
	}
	if o.updateBaseline {
		outputs = append(outputs, o.baseline)
	} else {
		taken = append(taken, o.baseline)
	}
	if _, err := os.Stat(o.engine); err == nil {
		taken = append(taken, o.engine)
	}
	for _, path := range outputs {
		file := path
		switch {
		case path == "" || files.Same(path, os.DevNull):
			continue
		case path == stdout:
			file = "/dev/stdout"
		case o.isInSuite(path):
			return fmt.Errorf("%s is a file of the suite, and would be overwritten", path)
		}
		for _, other := range taken {
			switch {
			case other == "" || !files.Same(file, other):
			case other == file:
				return fmt.Errorf("%s is named twice, and one use would overwrite the other", path)
			default:
				return fmt.Errorf("%s is named twice, also as %s, and one use would overwrite the other", path, other)
			}
		}
		taken = append(taken, file)
		if path == stdout {
			continue
		}
		if err := files.CheckWritable(path); err != nil {
			return err
		}
	}
	return nil
}

// isInSuite reports whether path is a script of the checkout, which a test may be or need.
func (o *options) isInSuite(path string) bool {
	path = files.Resolve(path)
	if _, err := os.Stat(path); err != nil || !slices.Contains([]string{".js", ".mjs", ".cjs"}, filepath.Ext(path)) {
		return false
	}
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if files.Same(filepath.Dir(path), o.suiteDir()) {
			return true
		}
	}
	return false
}
