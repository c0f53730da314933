package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	// replaceDirective, on a declaration of ours, removes upstream's of the same name.
	replaceDirective = "//goja:replace"
	// dropDirective, anywhere in a file of ours, removes the files and declarations
	// that it names from the same package. What follows " -- " is the reason.
	dropDirective = "//goja:drop "
)

// A drop is one file, or one declaration (Name, Type.Method or Type.*), to leave out.
type drop struct {
	origin string
	used   bool
}

// drops is keyed by package folder and name, joined as a path.
type drops map[string]*drop

func readDrops(engine string) (drops, error) {
	ours, err := readTree(engine, func(base string) bool {
		return strings.HasSuffix(base, ".go") && !strings.HasPrefix(base, prefix)
	})
	if err != nil {
		return nil, err
	}
	found := drops{}
	for name, source := range ours {
		if !strings.Contains(string(source), "//goja:") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, target := range droppedBy(file) {
			found[path.Join(path.Dir(name), target)] = &drop{origin: name}
		}
	}
	return found, nil
}

func droppedBy(file *ast.File) (targets []string) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if rest, ok := strings.CutPrefix(comment.Text, dropDirective); ok {
				names, _, _ := strings.Cut(rest, " -- ")
				targets = append(targets, strings.Fields(names)...)
			}
		}
	}
	for _, d := range declarations(file) {
		if d.doc != nil && slices.ContainsFunc(d.doc.List, func(c *ast.Comment) bool { return c.Text == replaceDirective }) {
			targets = append(targets, d.name)
		}
	}
	return targets
}

// take reports whether name is to be left out of the package in dir.
func (d drops) take(dir, name string) bool {
	taken := false
	receiver, _, _ := strings.Cut(name, ".")
	for _, key := range []string{name, receiver + ".*"} {
		if match := d[path.Join(dir, key)]; match != nil {
			match.used, taken = true, true
		}
	}
	return taken
}

// apply fails on a directive that matches nothing, since upstream has then
// renamed something that we meant to replace.
func (d drops) apply(files tree) error {
	for name, source := range files {
		if !strings.HasSuffix(name, ".go") {
			continue
		}
		dir := path.Dir(name)
		// A dropped file is pruned first so that directives for its declarations count as used.
		pruned, err := prune(name, source, func(declared string) bool { return d.take(dir, declared) })
		if err != nil {
			return err
		}
		files[name] = pruned
		if whole := d[name]; whole != nil {
			whole.used = true
			delete(files, name)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(d)) {
		if !d[key].used {
			return fmt.Errorf("%s: goja has no %s to drop or replace", d[key].origin, key)
		}
	}
	return nil
}
