// Package builtin turns Go packages with embedded JavaScript into a runtime's APIs.
//
// The JavaScript is CommonJS with relative paths. A file is compiled once for the process, and runs
// in a runtime when that first needs it, so a script pays only for the APIs that it touches.
package builtin

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/dop251/goja"
)

// A Package is one standard, or one of Node's modules.
type Package struct {
	// Path is the folder that require finds the files in, such as "web/url".
	Path    string
	Sources fs.FS
	// Needs are installed with it, and before it.
	Needs []*Package
	// Native is what require("./native") gives. Its types stand in native.d.ts.
	Native []goja.Member

	// These map the name of a global to the file that exports that name. Interfaces are not enumerable,
	// Operations are, and Attributes are accessors that a script may replace.
	Interfaces, Operations, Attributes map[string]string
	// Modules maps the name of one of Node's modules, without "node:", to its file.
	Modules map[string]string

	// Setup, if set, is called with each runtime that has the package. It must cost next to nothing.
	Setup func(r *goja.Runtime)

	native *goja.Namespace
}

// registry has the linked packages by Path.
var registry sync.Map

// Register makes a package's files known to require. Call it once, for a package variable.
func Register(p Package) *Package {
	p.native = &goja.Namespace{Members: p.Native}
	if _, taken := registry.LoadOrStore(p.Path, &p); taken {
		panic("builtin: two packages have the path " + p.Path)
	}
	return &p
}

// A Set is a choice of packages, which any number of runtimes may share.
type Set struct {
	packages  []*Package
	extension goja.Extension
	// modules maps a module's name to its path.
	modules map[string]string
}

// NewSet returns the packages with all that they need. A later one's global replaces an earlier one's.
func NewSet(packages ...*Package) *Set {
	s := &Set{modules: map[string]string{}}
	seen := map[*Package]bool{}
	var add func(p *Package)
	add = func(p *Package) {
		if seen[p] {
			return
		}
		seen[p] = true
		for _, needed := range p.Needs {
			add(needed)
		}
		s.add(p)
	}
	for _, p := range packages {
		add(p)
	}
	return s
}

// With returns a set that has further packages.
func (s *Set) With(packages ...*Package) *Set { return NewSet(slices.Concat(s.packages, packages)...) }

// Packages returns those in the set, in order.
func (s *Set) Packages() []*Package { return slices.Clone(s.packages) }

func (s *Set) add(p *Package) {
	s.packages = append(s.packages, p)
	for name, file := range p.Modules {
		s.modules[name] = p.Path + "/" + file
	}
	define := func(globals map[string]string, member func(name string, value func(*goja.Runtime) goja.Value) goja.Member) {
		for _, name := range slices.Sorted(maps.Keys(globals)) {
			path := p.Path + "/" + globals[name]
			s.extension.Globals = append(s.extension.Globals, member(name, func(r *goja.Runtime) goja.Value {
				return goja.Get(Require(r, path).ToObject(r), name)
			}))
		}
	}
	define(p.Interfaces, func(name string, value func(*goja.Runtime) goja.Value) goja.Member {
		return goja.Lazy(name, asObject(name, value))
	})
	define(p.Operations, func(name string, value func(*goja.Runtime) goja.Value) goja.Member {
		return goja.LazyEnumerable(name, asObject(name, value))
	})
	define(p.Attributes, goja.Replaceable)
}

func asObject(name string, value func(*goja.Runtime) goja.Value) func(*goja.Runtime) *goja.Object {
	return func(r *goja.Runtime) *goja.Object {
		o, ok := value(r).(*goja.Object)
		if !ok {
			panic(r.NewTypeError(fmt.Sprintf("The built-in %s is not ready", name)))
		}
		return o
	}
}

// Install gives a runtime the set's APIs. The runtime must have a loop; plover.New sees to both.
func (s *Set) Install(r *goja.Runtime) {
	goja.StateOf[realm](r).set = s
	r.Install(&s.extension)
	for _, p := range s.packages {
		if p.Setup != nil {
			p.Setup(r)
		}
	}
}

// Module returns the exports of one of Node's modules, given its name without "node:".
func Module(r *goja.Runtime, name string) (goja.Value, bool) {
	if !HasModule(r, name) {
		return nil, false
	}
	return Require(r, goja.StateOf[realm](r).set.modules[name]), true
}

// HasModule is Module without the loading.
func HasModule(r *goja.Runtime, name string) bool {
	set := goja.StateOf[realm](r).set
	return set != nil && set.modules[name] != ""
}

// ModuleNames returns the names that Module knows, sorted.
func ModuleNames(r *goja.Runtime) []string {
	if set := goja.StateOf[realm](r).set; set != nil {
		return slices.Sorted(maps.Keys(set.modules))
	}
	return nil
}
