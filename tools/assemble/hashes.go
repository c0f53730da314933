package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/parser"
	"go/printer"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// hashFile, in the folder of patches, has a hash of each of goja's declarations as it was when its changes
// were last read. It lists those that we keep too, so that a new directive needs no new record.
const hashFile = "upstream.sum"

// hashes is keyed by file and name, with a space between.
type hashes map[string]string

// hashesOf ignores tests, comments and layout.
func hashesOf(files tree) (hashes, error) {
	code := map[string][]byte{}
	for name, source := range files {
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, d := range declarations(file) {
			key := name + " " + d.name
			text := bytes.NewBuffer(code[key]) // a file may have several functions named init
			if err := printer.Fprint(text, token.NewFileSet(), d.node); err != nil {
				return nil, err
			}
			code[key] = text.Bytes()
		}
	}
	sums := hashes{}
	for key, text := range code {
		sums[key] = fmt.Sprintf("%.4x", sha256.Sum256(text))
	}
	return sums, nil
}

func upstreamHashes(upstream string) (hashes, error) {
	files, err := readTree(upstream, func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	return hashesOf(files)
}

func record(upstream, engine string) error {
	sums, err := upstreamHashes(upstream)
	if err != nil {
		return err
	}
	var text []byte
	for _, key := range slices.Sorted(maps.Keys(sums)) {
		text = fmt.Appendln(text, key, sums[key])
	}
	return tree{hashFile: text}.write(filepath.Join(engine, "patches"))
}

// checkHashes fails if goja has changed or added a declaration that does not reach our engine.
func checkHashes(upstream, engine string, d drops) error {
	text, err := os.ReadFile(filepath.Join(engine, "patches", hashFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	recorded := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		recorded[strings.TrimSpace(line)] = true
	}
	sums, err := upstreamHashes(upstream)
	if err != nil {
		return err
	}
	var missed []string
	for key, sum := range sums {
		file, name, _ := strings.Cut(key, " ")
		if !recorded[key+" "+sum] && (d[file] != nil || d.take(path.Dir(file), name)) {
			missed = append(missed, file+": "+name)
		}
	}
	if missed == nil {
		return nil
	}
	slices.Sort(missed)
	return fmt.Errorf("goja has changed what we replace or drop:\n  %s\nRead those changes, carry over what matters, and run tools/engine record", strings.Join(missed, "\n  "))
}
