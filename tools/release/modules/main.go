// Command modules turns an unpacked release archive into the Go modules that tools/release/publish publishes.
//
//	modules ARCHIVE_FOLDER VERSION TREE PROXY
//
// It writes the modules' source to the new folder TREE, and their files for a GOPROXY to the new folder PROXY.
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// The module paths. docs/release.md says what each is for.
const (
	gojaPath   = "github.com/dop251/goja"
	rootPath   = "github.com/plover-js/plover"
	enginePath = rootPath + "/go/goja"
	dropInPath = rootPath + "/dropin"
)

func main() {
	if len(os.Args) != 5 {
		fmt.Fprintln(os.Stderr, "usage: modules ARCHIVE_FOLDER VERSION TREE PROXY")
		os.Exit(2)
	}
	r := &release{version: os.Args[2], tree: os.Args[3], proxy: os.Args[4]}
	if err := r.build(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "modules:", err)
		os.Exit(1)
	}
}

// release is one version of the three modules.
type release struct {
	version, tree, proxy string
	// engineSums are the lines of a go.sum for the engine, once it has been packed.
	engineSums string
}

// folder returns where a module lies in the tree.
func (r *release) folder(module string) string {
	return filepath.Join(r.tree, filepath.FromSlash(module[len(rootPath):]))
}

func (r *release) build(archive string) error {
	for _, part := range [][2]string{
		{"plover", r.tree}, {"goja", r.folder(enginePath)}, {"licenses", r.tree + "/licenses"}, {"docs", r.tree + "/docs"},
	} {
		if err := os.CopyFS(part[1], os.DirFS(filepath.Join(archive, part[0]))); err != nil {
			return err
		}
	}
	if err := rewriteImports(r.tree, gojaPath, enginePath); err != nil {
		return err
	}
	if err := writeDropIn(r.folder(enginePath), r.folder(dropInPath)); err != nil {
		return err
	}
	for _, file := range [][2]string{
		{"README.md", r.tree + "/README.md"}, {"LICENSE", r.folder(dropInPath) + "/LICENSE"}, {"goja/go.mod", r.folder(dropInPath) + "/go.mod"},
		{"goja/go.sum", r.folder(dropInPath) + "/go.sum"}, {"goja/upstream_LICENSE", r.folder(dropInPath) + "/LICENSE.goja"},
	} {
		data, err := os.ReadFile(filepath.Join(archive, file[0]))
		if err != nil {
			return err
		}
		if err := os.WriteFile(file[1], data, 0o644); err != nil {
			return err
		}
	}
	// The engine is first, since the others' go.sum files hold its hash.
	for _, module := range []string{enginePath, dropInPath, rootPath} {
		if err := r.tidy(module); err != nil {
			return err
		}
		if err := r.pack(module); err != nil {
			return err
		}
	}
	return nil
}
