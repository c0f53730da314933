package goja

import (
	"errors"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/early"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/unistring"
)

// A ModuleImporter takes over all of https://tc39.es/ecma262/#sec-HostLoadImportedModule, for a host with
// rules of its own for attributes, caching and errors. Its methods throw by panicking, as built-ins do.
type ModuleImporter interface {
	// Import returns the module for a request. The same *Module is the same instance.
	Import(request ImportRequest) *Module

	// ImportDynamically returns the promise for a call of import(). Proceed gives the usual one.
	ImportDynamically(request ImportRequest, proceed func() *Object) *Object

	// InitImportMeta is called when a module first uses import.meta, which starts empty.
	InitImportMeta(m *Module, meta *Object)

	// MissingExport returns the error for an import, at an offset in source, of a name that from lacks.
	MissingExport(from *Module, specifier, name string, source *file.File, offset int) Value
}

// An ImportRequest is one `from` clause or one call of import().
type ImportRequest struct {
	Specifier  string
	Attributes []ast.ImportAttribute
	// Referrer is the importing code, or nil if there is none.
	Referrer *file.File
}

// SetModuleImporter says where imports come from, in place of a ModuleLoader.
func (r *Runtime) SetModuleImporter(importer ModuleImporter) {
	r.modules.loader, r.modules.importer = nil, importer
}

// ModuleImporter returns what SetModuleImporter was given, unless a loader has replaced it.
func (r *Runtime) ModuleImporter() ModuleImporter { return r.modules.importer }

// ImportDynamically does what import(specifier) would in referrer, which may be nil.
func (r *Runtime) ImportDynamically(specifier, options Value, referrer *file.File) *Object {
	return r.importFrom(referrer, specifier, options, ast.ImportEvaluation)
}

func (request *moduleRequest) from(referrer *file.File) ImportRequest {
	return ImportRequest{Specifier: request.specifier, Attributes: request.attributes, Referrer: referrer}
}

// The reasons why RequireModule cannot run a module at once.
var (
	ErrModuleAsync = errors.New("the module, or one that it imports, has a top-level await")
	ErrModuleCycle = errors.New("the module, or one that it imports, is being evaluated")
)

// RequireModule runs m to its end without running jobs, and returns its namespace object. It throws what
// the module throws, so call it from a NativeFunc. The error is ErrModuleAsync or ErrModuleCycle.
func (r *Runtime) RequireModule(m *Module) (namespace *Object, err error) {
	record := r.linkedModule(m)
	record.walk(func(module *moduleRecord) []*moduleRecord {
		if module.hasAwait() {
			err = ErrModuleAsync
		}
		return module.dependencies()
	})
	record.walk(func(module *moduleRecord) []*moduleRecord {
		switch module.status {
		case moduleEvaluating:
			err = ErrModuleCycle
		case moduleLinked:
			return module.evaluationList()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	record.start()
	if failure := record.root().failure; failure != nil {
		panic(failure)
	}
	return record.namespaceObject(false), nil
}

// NamespaceWith returns a new namespace object with the live exports of m, which is linked, and one more.
func (r *Runtime) NamespaceWith(m *Module, name string, value Value) *Object {
	inner, key := &moduleRequest{}, unistring.NewFromString(name)
	outer := &Module{name: m.name, moduleEntries: moduleEntries{
		starExports: []*moduleRequest{inner},
		exports:     map[unistring.String]moduleEntry{key: {name: key}, "default": {request: inner, name: "default"}},
	}}
	record := &moduleRecord{
		Module: outer, runtime: r, status: moduleEvaluated,
		loaded: []*moduleRecord{r.instantiateModule(m)}, synthetic: map[unistring.String]*unboxed{key: new(unbox(value))},
	}
	return record.namespaceObject(false)
}

// NewLazyModule returns a module of the host's that asks for each export when code first needs it.
func NewLazyModule(name string, exportNames []string, get func(r *Runtime, exportName string) Value) *Module {
	m := NewSyntheticModule(name, exportNames, nil)
	m.get = get
	return m
}

// RefreshModule has a module from NewLazyModule ask again for the exports that are in use.
func (r *Runtime) RefreshModule(m *Module) {
	record := r.instantiateModule(m)
	for _, name := range record.fetched {
		*record.synthetic[name] = unbox(m.get(r, name.String()))
	}
}

// syntheticCell returns the storage of an export of the host's.
func (m *moduleRecord) syntheticCell(name unistring.String) *unboxed {
	if m.synthetic[name] == nil {
		m.synthetic[name] = new(unbox(m.get(m.runtime, name.String())))
		m.fetched = append(m.fetched, name)
	}
	return m.synthetic[name]
}

// CompileFunction compiles body as that of a function, and returns a script whose value is the function.
func CompileFunction(name string, parameters []string, body string, options ...parser.Option) (*Program, error) {
	tree, err := parser.ParseFunctionBody(name, parameters, body, options...)
	if err != nil {
		return nil, syntaxErrorOf(err)
	}
	return compileTree(tree, early.Context{}, nil, nil)
}

// File returns the program's source.
func (p *Program) File() *file.File { return p.src }

// File returns the module's source, or nil for a module of the host's.
func (m *Module) File() *file.File {
	if m.code == nil {
		return nil
	}
	return m.code.src
}

// Evaluate runs a script in the realm without running jobs. It throws what the script throws.
func (r *Runtime) Evaluate(p *Program) Value {
	return orThrow(r.vm.runScript(&scriptFunction{code: r.newLinkedCode(p)}, r.globalObject))
}

// NewSyntaxError creates a SyntaxError for a message of the parser's. After UseV8Errors, it quotes a token as V8 does.
func (r *Runtime) NewSyntaxError(message string) *Object {
	if token, ok := strings.CutPrefix(message, "Unexpected token "); ok && r.vm.v8Errors && token != "ILLEGAL" && !strings.HasPrefix(token, "'") {
		message = "Unexpected token '" + token + "'"
	}
	return r.newSyntaxError(message).(*Object)
}

// SourceText returns a string as text to compile, in which lone surrogates survive.
func SourceText(s String) string { return wtf8.Encode(s.string()) }
