package builtin

import (
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"path"
	"strings"
	"sync"

	"github.com/dop251/goja"
)

// SourcePrefix starts the name that stack traces give a built-in file. Packages skip frames that look like Node's own.
const SourcePrefix = "node:internal/"

// A unit is something that require can give: a file, or a package's Go half.
type unit struct {
	path    string
	native  *goja.Namespace
	compile func() (*goja.Program, error)
	// requires has the *unit that each specifier in the file means.
	requires sync.Map
}

// units has each *unit by the paths that it has been asked for under.
var units sync.Map

// realm is this package's state in one runtime.
type realm struct {
	set *Set
	// modules has the module object of each file that has begun to run.
	modules map[*unit]*goja.Object
}

func findUnit(name string) (*unit, error) {
	if u, ok := units.Load(name); ok {
		return u.(*unit), nil
	}
	u := &unit{path: name}
	switch owner, file := ownerOf(name); {
	case name == loopPath:
		u.native = &loopModule
	case owner == nil:
		return nil, fmt.Errorf("the built-in package that has %s is not linked into this program", name)
	case file == "native":
		u.native = owner.native
	case !strings.HasSuffix(file, ".js"):
		return findUnit(name + "/index.js")
	default:
		u.compile = sync.OnceValues(func() (*goja.Program, error) {
			source, err := fs.ReadFile(owner.Sources, file)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", owner.Path, err)
			}
			return goja.CompileBuiltin(SourcePrefix+name, "(function (exports, require, module) {"+string(source)+"\n})")
		})
	}
	stored, _ := units.LoadOrStore(name, u)
	return stored.(*unit), nil
}

func ownerOf(name string) (owner *Package, file string) {
	for folder := name; folder != "." && folder != "/"; folder = path.Dir(folder) {
		if p, ok := registry.Load(folder); ok {
			return p.(*Package), strings.TrimPrefix(name[len(folder):], "/")
		}
	}
	return nil, ""
}

// Require returns the exports of a built-in file, such as "web/url/url.js". It throws as built-ins do.
func Require(r *goja.Runtime, name string) goja.Value {
	u, err := findUnit(name)
	if err != nil {
		panic(r.NewGoError(err))
	}
	return u.exports(r)
}

// IsLoaded reports whether a built-in file has begun to run in the runtime.
func IsLoaded(r *goja.Runtime, name string) bool {
	u, err := findUnit(name)
	return err == nil && goja.StateOf[realm](r).modules[u] != nil
}

// Loaded yields the module object of each built-in file that has run, for a quota to count.
func Loaded(r *goja.Runtime) iter.Seq[*goja.Object] {
	return maps.Values(goja.StateOf[realm](r).modules)
}

var moduleLayout = goja.NewLayout("exports")

func (u *unit) exports(r *goja.Runtime) goja.Value {
	state := goja.StateOf[realm](r)
	if module := state.modules[u]; module != nil {
		return goja.Get(module, "exports")
	}
	if state.modules == nil {
		state.modules = map[*unit]*goja.Object{}
	}
	if u.native != nil {
		state.modules[u] = moduleLayout.New(r, u.native.Object(r))
		return u.exports(r)
	}
	program, err := u.compile()
	if err != nil {
		panic(r.NewGoError(err))
	}
	exports, finished := r.NewObject(), false
	module := moduleLayout.New(r, exports)
	state.modules[u] = module
	defer func() {
		if !finished { // an interrupt or a full stack, after which it may be tried again
			delete(state.modules, u)
		}
	}()
	// One entry for both steps, so that no job runs between them if the host is the caller.
	if err := r.Enter(func() {
		body, err := r.RunProgram(program)
		if err != nil {
			panic(err)
		}
		r.Call(body, exports, exports, r.NewFunction("require", 1, u.require), module)
	}); err != nil {
		panic(err)
	}
	finished = true
	return goja.Get(module, "exports")
}

func (u *unit) require(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	specifier := call.Argument(0).String()
	required, ok := u.requires.Load(specifier)
	if !ok {
		found, err := findUnit(path.Join(path.Dir(u.path), specifier))
		if err != nil {
			panic(r.NewGoError(err))
		}
		required, _ = u.requires.LoadOrStore(specifier, found)
	}
	return required.(*unit).exports(r)
}
