package main

import (
	"path/filepath"
	"regexp"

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

// suggestRun returns advice to follow the report of an error that `plover run` would not have met.
func (s *shell) suggestRun(report string) string {
	needsNode := regexp.MustCompile(`ReferenceError: (require|module|exports|__dirname|__filename|process|Buffer|global|setImmediate) is not defined|` +
		`SyntaxError: .*\.(?i:[cm]?ts|[jt]sx):\d`)
	if s.asNode || !needsNode.MatchString(report) {
		return ""
	}
	return "For CommonJS, Node's APIs and TypeScript, use 'plover run'.\n"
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
