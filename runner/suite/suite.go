// Package suite reads a Test262 checkout: which files are tests, and what their frontmatter asks for.
//
// A test's name is its slash-separated path from the checkout's root, such as "test/language/x.js".
package suite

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

// Suite is a Test262 checkout.
type Suite struct {
	// Root is the absolute path of the folder that holds test/ and harness/.
	Root string
}

// Open checks that dir is a Test262 checkout.
func Open(dir string) (*Suite, error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	for _, folder := range []string{"test", "harness"} {
		if info, err := os.Stat(filepath.Join(root, folder)); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("%s is not a Test262 checkout: it has no %s folder", dir, folder)
		}
	}
	return &Suite{Root: root}, nil
}

// Path returns where the file or folder of that name is on disk.
func (s *Suite) Path(name string) string {
	return filepath.Join(s.Root, filepath.FromSlash(name))
}

// Has reports whether the checkout holds a file or folder of that name.
func (s *Suite) Has(name string) bool {
	_, err := os.Stat(s.Path(name))
	return err == nil
}

// Resolve turns a path as a person typed it into a name. A relative path is looked up
// from the working directory, from the checkout's root, and from its test folder.
func (s *Suite) Resolve(typed string) (string, error) {
	if typed == "" {
		return "", errors.New("a path is empty")
	}
	candidates := []string{filepath.Clean(typed)}
	if !filepath.IsAbs(typed) {
		local, err := filepath.Abs(typed)
		if err != nil {
			return "", err
		}
		candidates = []string{local, s.Path(typed), s.Path("test/" + typed)}
	}
	problem := fmt.Errorf("%s does not exist in %s", typed, s.Root)
	for _, candidate := range candidates {
		if _, err := os.Stat(candidate); err != nil {
			continue
		}
		name := s.nameOf(candidate)
		if name == "." {
			return "test", nil
		}
		if Within(name, "test") {
			return name, nil
		}
		problem = fmt.Errorf("%s is outside %s", typed, s.Path("test"))
	}
	return "", problem
}

// nameOf returns the name of an absolute path, or "" if it is outside the checkout.
// It compares folders by identity, since either side may be reached through a link.
func (s *Suite) nameOf(file string) string {
	root, err := os.Stat(s.Root)
	if err != nil {
		return ""
	}
	name := "."
	for ; file != filepath.Dir(file); file = filepath.Dir(file) {
		if info, err := os.Stat(file); err == nil && os.SameFile(info, root) {
			return name
		}
		name = path.Join(filepath.Base(file), name)
	}
	return ""
}

// Within reports whether name is parent or lies below it.
func Within(name, parent string) bool {
	rest, ok := strings.CutPrefix(name, parent)
	return ok && (rest == "" || rest[0] == '/')
}

// List returns the tests at or below the given names, sorted, each once.
func (s *Suite) List(names []string) ([]string, error) {
	var tests []string
	var visit func(name string, kind fs.FileMode) error
	visit = func(name string, kind fs.FileMode) error {
		// Links are followed, because Bazel presents a checkout as a tree of them.
		if kind&fs.ModeSymlink != 0 {
			info, err := os.Stat(s.Path(name))
			if err != nil {
				return err
			}
			kind = info.Mode()
		}
		if !kind.IsDir() {
			if isTest(path.Base(name)) {
				tests = append(tests, name)
			}
			return nil
		}
		entries, err := os.ReadDir(s.Path(name))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if err := visit(name+"/"+entry.Name(), entry.Type()); err != nil {
				return err
			}
		}
		return nil
	}
	for _, name := range names {
		if err := visit(name, fs.ModeSymlink); err != nil {
			return nil, err
		}
	}
	slices.Sort(tests)
	return slices.Compact(tests), nil
}

func isTest(base string) bool {
	return strings.HasSuffix(base, ".js") && !strings.Contains(base, "_FIXTURE") && !strings.HasPrefix(base, ".")
}
