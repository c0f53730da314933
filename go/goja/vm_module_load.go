package goja

import (
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/proposal"
)

// moduleRegistry is a realm's modules. Static and dynamic imports share it.
type moduleRegistry struct {
	loader   ModuleLoader
	importer ModuleImporter

	resolved map[moduleSpecifier]string
	byKey    map[moduleKey]*moduleRecord
	invalid  map[moduleKey]Value // the SyntaxError of each module that did not parse
	records  map[*Module]*moduleRecord

	evaluations int // how many calls of moduleRecord.start are under way
	asyncOrder  int // [[ModuleAsyncEvaluationCount]]
}

type moduleSpecifier struct{ referrer, specifier string }

// moduleKey identifies a module. Its type is the import attribute, and empty for JavaScript.
type moduleKey struct{ name, typ string }

// register gives the key to record, unless another has it.
func (registry *moduleRegistry) register(key moduleKey, record *moduleRecord) {
	if registry.byKey[key] == nil {
		putLazily(&registry.byKey, key, record)
	}
}

// putLazily makes the map on first use, so that a runtime without modules allocates nothing.
func putLazily[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// loadImports implements https://tc39.es/ecma262/#sec-LoadRequestedModules, for a loader that answers at once.
func (m *moduleRecord) loadImports() {
	r := m.runtime
	var visited []*moduleRecord
	m.walk(func(module *moduleRecord) []*moduleRecord {
		if module.status != moduleNew {
			return nil
		}
		visited = append(visited, module)
		for i, request := range module.requests {
			if problem := request.unknownAttribute(); problem != "" && r.modules.importer == nil {
				panic(r.newSyntaxError(problem))
			}
			module.loaded[i] = r.loadModule(module.File(), request)
		}
		return module.dependencies()
	})
	for _, module := range visited {
		module.status = max(module.status, moduleUnlinked) // the loader may have run it meanwhile
	}
}

// dependencies returns the imported modules, except those of which only the source is wanted.
func (m *moduleRecord) dependencies() []*moduleRecord {
	modules := make([]*moduleRecord, 0, len(m.requests))
	for _, request := range m.requests {
		if request.phase != ast.ImportSource {
			modules = append(modules, m.imported(request))
		}
	}
	return modules
}

// unknownAttribute describes the first attribute other than type, if there is one.
func (request *moduleRequest) unknownAttribute() string {
	for _, attribute := range request.attributes {
		if attribute.Key != "type" {
			return fmt.Sprintf("Unknown import attribute '%s' for '%s'", attribute.Key, request.specifier)
		}
	}
	return ""
}

// moduleType returns the type attribute of a request that has no other.
func (r *Runtime) moduleType(request *moduleRequest) string {
	if len(request.attributes) == 0 {
		return ""
	}
	typ := request.attributes[0].Value.String()
	if typ == "json" ||
		typ == "text" && r.proposals.Has(proposal.ImportText) ||
		typ == "bytes" && r.proposals.Has(proposal.ImportBytes) {
		return typ
	}
	panic(r.NewTypeError("Cannot import '%s': unknown module type '%s'", request.specifier, typ))
}

// loadModule implements https://tc39.es/ecma262/#sec-HostLoadImportedModule.
func (r *Runtime) loadModule(from *file.File, request *moduleRequest) *moduleRecord {
	r.vm.checkInterrupt()
	registry := &r.modules
	if registry.importer != nil {
		return r.instantiateModule(registry.importer.Import(request.from(from)))
	}
	referrer := ""
	if from != nil {
		referrer = from.Name()
	}
	if registry.loader == nil {
		panic(r.NewTypeError("Cannot import '%s': the runtime has no module loader", request.specifier))
	}
	key := moduleKey{typ: r.moduleType(request)}
	specifier := moduleSpecifier{referrer, request.specifier}
	var known bool
	if key.name, known = registry.resolved[specifier]; !known {
		var err error
		if key.name, err = registry.loader.Resolve(request.specifier, referrer); err != nil {
			panic(r.importError(specifier, err))
		}
		putLazily(&registry.resolved, specifier, key.name)
	}
	if record := registry.byKey[key]; record != nil {
		return record
	}
	if failure := registry.invalid[key]; failure != nil {
		panic(failure)
	}

	module, err := r.fetchModule(key)
	if syntax, ok := errors.AsType[*CompilerSyntaxError](err); ok {
		failure := r.newSyntaxError(locatedMessage(syntax.CompilerError))
		putLazily(&registry.invalid, key, failure)
		panic(failure)
	} else if err != nil {
		panic(r.importError(specifier, err)) // not remembered, as the next attempt may succeed
	}
	registry.register(key, r.instantiateModule(module))
	return registry.byKey[key]
}

func (r *Runtime) fetchModule(key moduleKey) (*Module, error) {
	if key.typ == "" {
		module, err := r.modules.loader.Load(key.name)
		if module == nil && err == nil {
			err = errors.New("the loader returned no module")
		}
		return module, err
	}
	reader, ok := r.modules.loader.(ModuleReader)
	if !ok {
		panic(r.NewTypeError("Cannot import '%s': the module loader cannot read %s", key.name, key.typ))
	}
	data, err := reader.Read(key.name)
	if err != nil {
		return nil, err
	}
	value, err := r.decodeModuleData(key, data)
	if err != nil {
		return nil, err
	}
	return NewSyntheticModule(key.name, []string{"default"}, func(*Runtime) (map[string]Value, error) {
		return map[string]Value{"default": value}, nil
	}), nil
}

// decodeModuleData returns the default export of a module that has a type.
func (r *Runtime) decodeModuleData(key moduleKey, data []byte) (Value, error) {
	if key.typ == "bytes" {
		return r.newImmutableUint8Array(data), nil
	}
	data, err := unicode.UTF8BOM.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	var value Value = newStringValue(string(data))
	if key.typ == "text" {
		return value, nil
	}
	failure := r.vm.try(func() { value = r.builtinJSON_parse(FunctionCall{Arguments: []Value{value}}) })
	if failure == nil {
		return value, nil
	}
	if thrown, ok := failure.val.(*Object); ok && thrown.self.proto() == r.getSyntaxError().Get("prototype") {
		return nil, &CompilerSyntaxError{CompilerError{Message: fmt.Sprintf("%s in %s", thrown.Get("message"), key.name)}}
	}
	return nil, failure
}

// importError returns what to panic with for a loader's error.
func (r *Runtime) importError(of moduleSpecifier, err error) any {
	from := ""
	if of.referrer != "" {
		from = " from " + of.referrer
	}
	return r.hostFailure(err, fmt.Sprintf("Cannot import '%s'%s", of.specifier, from))
}

// hostFailure returns what to panic with for an error of the host's. Exceptions pass through.
func (r *Runtime) hostFailure(err error, context string) any {
	if _, thrown := err.(*Exception); thrown || isUncatchableException(err) {
		return err
	}
	return r.NewGoError(fmt.Errorf("%s: %w", context, err))
}

// locatedMessage is the message of an exception that has no stack to show its position.
func locatedMessage(e CompilerError) string {
	if e.File == nil {
		return e.Message
	}
	return fmt.Sprintf("%s at %s", e.Message, e.File.Position(e.Offset))
}
