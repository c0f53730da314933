// Package modules loads a program's code: packages from node_modules, CommonJS, TypeScript and JSX.
//
// With only the web APIs, Package gives ES modules the names of packages. With Node's (go/node), modules
// load as Node's documentation says. Compiled modules are shared by the runtimes of the process.
package modules

import (
	"errors"
	"path"
	"path/filepath"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
)

// Package installs the module loader, over the loop's Sources.
var Package = builtin.Register(builtin.Package{
	Path:   "modules",
	Native: natives,
	Setup: func(r *goja.Runtime) {
		if r.ModuleImporter() == nil {
			r.SetModuleLoader(&webLoader{runtime: r})
		}
	},
})

// EnableNode makes imports follow Node's rules. The package go/node/module calls it when it is installed.
func EnableNode(r *goja.Runtime) {
	loader := goja.StateOf[nodeLoader](r)
	loader.runtime = r
	r.SetModuleImporter(loader)
}

var errNeedsNode = errors.New("the runtime lacks Node's APIs: give it node.All()")

// RunMain starts a program as `node path` does, whether it is CommonJS, an ES module or TypeScript. Run the
// loop afterwards: an ES module starts in a job, and what it throws is the loop's uncaught error.
//
// Beyond what the host has granted, the program may load only the files of its own package, and of
// the packages in the node_modules that it can reach.
func RunMain(vm *goja.Runtime, path string) error {
	return withNode(vm, func(l *nodeLoader) {
		l.bridge("runMain", goja.StringValue(l.admitProgram(absolute(vm, path))))
	})
}

// RunSource is RunMain for text, as `node -e` runs it. Its imports start from the working directory.
// Text that is not marked as a module is one if it has to be.
func RunSource(vm *goja.Runtime, name, source string, isModule bool) error {
	return withNode(vm, func(l *nodeLoader) {
		filename := l.admitProgram(absolute(vm, name))
		l.bridge("runSource", goja.StringValue(name), goja.StringValue(filename), goja.StringValue(source), goja.BoolValue(isModule))
	})
}

func withNode(vm *goja.Runtime, run func(*nodeLoader)) error {
	l := goja.StateOf[nodeLoader](vm)
	if l.runtime == nil {
		return errNeedsNode
	}
	call, _ := goja.AssertFunction(vm.NewFunction("", 0, func(*goja.Runtime, goja.FunctionCall) goja.Value {
		run(l)
		return goja.Undefined()
	}))
	_, err := call(goja.Undefined())
	return err
}

// absolute follows a path from the runtime's working directory.
func absolute(r *goja.Runtime, name string) string {
	if name = filepath.ToSlash(name); path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(loop.Of(r).Cwd(), name)
}
