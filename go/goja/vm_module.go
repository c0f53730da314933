package goja

import (
	"errors"
	"slices"

	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/unistring"
)

// A Module is a compiled ECMAScript module, or one that the host defines. Like a Program, it is
// never changed, so any number of runtimes may use it at once. Each gets its own instance.
type Module struct {
	name string
	code *Program // nil unless it is a source text module
	moduleEntries

	// For a module of the host's.
	provide func(*Runtime) (map[string]Value, error)
	get     func(r *Runtime, exportName string) Value
	source  func(*Runtime) *Object
}

// A ModuleLoader finds the modules that a runtime imports. The runtime calls it on its own
// goroutine, and remembers each answer. An error becomes an exception in the importing code.
type ModuleLoader interface {
	// Resolve returns the name that identifies the module which specifier means. The referrer
	// is the name of the importing module or script, or empty if the host is importing.
	Resolve(specifier, referrer string) (name string, err error)

	// Load returns the module with a name from Resolve, usually by calling CompileModule.
	Load(name string) (*Module, error)
}

// A ModuleReader is a ModuleLoader that also serves imports with a type attribute,
// such as JSON modules.
type ModuleReader interface {
	// Read returns the content of the resource with a name from Resolve.
	Read(name string) ([]byte, error)
}

// A ModuleMetaProvider is a ModuleLoader that also fills in import.meta.
type ModuleMetaProvider interface {
	// InitImportMeta is called when the named module first uses import.meta, which starts empty.
	InitImportMeta(r *Runtime, name string, meta *Object)
}

// ErrModulePending means that no job is left to run, yet a top-level await has not finished.
var ErrModulePending = errors.New("the module is waiting on a top-level await that has not settled")

// CompileModule compiles src as a module. Its name appears in stack traces and is the referrer
// of its imports. The error is a *CompilerSyntaxError.
func CompileModule(name, src string, options ...parser.Option) (*Module, error) {
	tree, err := Parse(name, src, append(slices.Clip(options), parser.WithModule())...)
	if err != nil {
		return nil, err
	}
	code, err := compileModuleCode(tree)
	if err != nil {
		return nil, err
	}
	return &Module{name: name, code: code, moduleEntries: collectModuleEntries(tree)}, nil
}

// NewSyntheticModule returns a module whose exports come from Go. Each runtime calls evaluate once,
// when the module's turn to run comes. An export that it leaves out is undefined.
func NewSyntheticModule(name string, exportNames []string, evaluate func(*Runtime) (map[string]Value, error)) *Module {
	m := &Module{name: name, provide: evaluate}
	m.exports = make(map[unistring.String]moduleEntry, len(exportNames))
	for _, exportName := range exportNames {
		key := unistring.NewFromString(exportName)
		m.exports[key] = moduleEntry{name: key}
	}
	return m
}

// Name returns the name that the module was given.
func (m *Module) Name() string { return m.name }

// SetModuleLoader says where imports come from. Without a loader, every import fails with a TypeError.
func (r *Runtime) SetModuleLoader(loader ModuleLoader) {
	r.modules.loader, r.modules.importer = loader, nil
}

// LinkModule loads everything that m imports and binds the imports, without running any module.
// The functions that run a module do this themselves.
func (r *Runtime) LinkModule(m *Module) error {
	return r.runWrapped(func() { r.linkedModule(m) })
}

// RunModule runs m and what it imports, then all pending jobs, and returns m's namespace object.
// A module runs once in a runtime; later calls give the same namespace or the same error.
// After ErrModulePending, call it again when the host has settled what the module awaits.
func (r *Runtime) RunModule(m *Module) (*Object, error) {
	return r.runModule(func() *moduleRecord { return r.linkedModule(m) })
}

// ImportModule is RunModule for the module that the loader gives for specifier.
func (r *Runtime) ImportModule(specifier string) (*Object, error) {
	return r.runModule(func() *moduleRecord {
		record := r.loadModule(nil, &moduleRequest{specifier: specifier})
		record.loadImports()
		record.link()
		return record
	})
}

// EvaluateModule is RunModule for a host with an event loop. It returns a promise that is fulfilled
// with undefined when m has finished, or rejected with what a module threw.
// Failures to load or link, and interruptions, are returned as errors.
func (r *Runtime) EvaluateModule(m *Module) (promise *Promise, err error) {
	if err := r.runWrapped(func() { promise = r.linkedModule(m).evaluate().self.(*Promise) }); err != nil {
		return nil, err
	}
	return promise, nil
}

func (r *Runtime) linkedModule(m *Module) *moduleRecord {
	record := r.instantiateModule(m)
	r.modules.register(moduleKey{name: m.name}, record)
	record.loadImports()
	record.link()
	return record
}

func (r *Runtime) runModule(prepare func() *moduleRecord) (*Object, error) {
	var record *moduleRecord
	if err := r.runWrapped(func() {
		record = prepare()
		record.start()
	}); err != nil {
		return nil, err
	}
	switch root := record.root(); {
	case root.failure != nil:
		return nil, root.failure
	case root.status != moduleEvaluated:
		return nil, ErrModulePending
	}
	return record.namespaceObject(false), nil
}
