package main

import (
	"path/filepath"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/modules"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/web"
)

func (f *flags) apis() *builtin.Set {
	if f.asNode {
		return node.All()
	}
	return web.All().With(modules.Package)
}

// runAsNode is called within a turn of the loop.
func (s *shell) runAsNode(p program) error {
	if p.isEntry {
		return modules.RunMain(s.vm, p.name)
	}
	return modules.RunSource(s.vm, p.name, p.source, s.module)
}

// realPath names a file as imports do, so that a module which imports the main one finds it already loaded.
func realPath(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		name = resolved
	}
	return name
}
