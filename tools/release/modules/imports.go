package main

import (
	"bytes"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// rewriteImports makes every Go file in a folder import the packages of one module from another.
func rewriteImports(folder, from, to string) error {
	return filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) != ".go" {
			return err
		}
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		changed := false
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rest, ok := strings.CutPrefix(imported, from); ok && (rest == "" || rest[0] == '/') {
				spec.Path.Value, changed = strconv.Quote(to+rest), true
			}
		}
		if !changed {
			return nil
		}
		var text bytes.Buffer
		if err := format.Node(&text, positions, file); err != nil {
			return err
		}
		return os.WriteFile(path, text.Bytes(), 0o644)
	})
}
