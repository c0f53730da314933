// Package platform runs the suites that test a runtime and not the language: web-platform-tests, and
// Node's own tests. Each test gets a process of the engine's shell, started as a user would start it.
//
// A test's name is its slash-separated path from the checkout's root.
package platform

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Kind is one of the two suites.
type Kind string

// The suites.
const (
	Web  Kind = "web"
	Node Kind = "node"
)

// layout is what a suite's checkout looks like.
type layout struct {
	title string
	// landmark is a file that every checkout has.
	landmark string
	// folders hold the tests.
	folders []string
}

var layouts = map[Kind]layout{
	Web:  {"web-platform-tests", "resources/testharness.js", []string{"."}},
	Node: {"Node's tests", "test/common/index.js", []string{"test/es-module", "test/parallel", "test/sequential"}},
}

// Title is the suite's name in a sentence.
func (k Kind) Title() string { return layouts[k].title }

// KindOf tells from a test's name which suite it belongs to. It is empty for Test262's.
func KindOf(name string) Kind {
	switch {
	case strings.HasSuffix(name, ".any.js") || strings.HasSuffix(name, ".window.js"):
		if !strings.HasPrefix(name, "test/") {
			return Web
		}
	case strings.Count(name, "/") == 2 && strings.HasPrefix(name, "test/") && strings.HasPrefix(path.Base(name), "test-"):
		if slices.Contains([]string{".js", ".mjs", ".cjs"}, path.Ext(name)) {
			return Node
		}
	}
	return ""
}

// Suite is a checkout of one of the suites.
type Suite struct {
	Kind Kind
	// Root is absolute and free of links, as the paths that a test sees are.
	Root string
}

// Open checks that dir is a checkout of the suite.
func Open(kind Kind, dir string) (*Suite, error) {
	root, err := filepath.Abs(dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	s := &Suite{Kind: kind, Root: root}
	if err != nil || !s.Has(layouts[kind].landmark) {
		return nil, fmt.Errorf("%s is not a checkout of %s: it has no %s", dir, kind.Title(), layouts[kind].landmark)
	}
	return s, nil
}

// Path returns where the file or folder of that name is on disk.
func (s *Suite) Path(name string) string { return filepath.Join(s.Root, filepath.FromSlash(name)) }

// Has reports whether the checkout holds a file or folder of that name.
func (s *Suite) Has(name string) bool {
	_, err := os.Stat(s.Path(name))
	return err == nil
}

// Resolve turns a path as a person typed it into a name. A relative path is looked up from the
// checkout's root, from the folders that hold its tests, and from the working directory.
func (s *Suite) Resolve(typed string) (string, error) {
	if typed == "" {
		return "", errors.New("a path is empty")
	}
	var candidates []string
	if !filepath.IsAbs(typed) {
		for _, folder := range slices.Concat([]string{".", "test"}, layouts[s.Kind].folders) {
			candidates = append(candidates, s.Path(folder+"/"+typed))
		}
	}
	if local, err := filepath.Abs(typed); err == nil {
		candidates = append(candidates, local)
	}
	for _, candidate := range candidates {
		file, err := filepath.EvalSymlinks(candidate)
		if err != nil {
			continue
		}
		name, err := filepath.Rel(s.Root, file)
		if err != nil || !filepath.IsLocal(name) {
			return "", fmt.Errorf("%s is outside %s", typed, s.Root)
		}
		return filepath.ToSlash(name), nil
	}
	return "", fmt.Errorf("%s does not exist in %s", typed, s.Root)
}

// List returns the tests at or below a name, sorted. A file that needs a window,
// or lies outside Node's usual folders, is listed only if it is named itself.
func (s *Suite) List(name string) ([]string, error) {
	var tests []string
	err := fs.WalkDir(os.DirFS(s.Root), name, func(found string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || KindOf(found) != s.Kind {
			return err
		}
		if found == name || strings.HasSuffix(found, ".any.js") || slices.Contains(layouts[s.Kind].folders, path.Dir(found)) {
			tests = append(tests, found)
		}
		return nil
	})
	slices.Sort(tests)
	return tests, err
}
