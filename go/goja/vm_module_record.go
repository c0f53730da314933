package goja

import (
	"slices"

	"github.com/dop251/goja/unistring"
)

type moduleStatus uint8

const (
	moduleNew      moduleStatus = iota
	moduleUnlinked              // everything that it needs is loaded
	moduleLinked
	moduleEvaluating
	moduleEvaluatingAsync
	moduleEvaluated
)

// moduleRecord is a Module's instance in one realm: https://tc39.es/ecma262/#sec-cyclic-module-records.
// A module of the host's is treated as a cyclic module that imports nothing.
type moduleRecord struct {
	*Module
	moduleEvaluation

	runtime *Runtime
	status  moduleStatus
	loaded  []*moduleRecord // for each request

	resolved map[unistring.String]resolvedBinding // earlier results of resolveExport, which keep long chains linear

	env       *moduleEnvironment            // of a source text module
	synthetic map[unistring.String]*unboxed // of any other
	fetched   []unistring.String            // the exports that a lazy module has been asked for

	namespace, deferredNamespace, sourceObject, meta *Object
}

// instantiateModule returns the realm's record for m.
func (r *Runtime) instantiateModule(m *Module) *moduleRecord {
	if record := r.modules.records[m]; record != nil {
		return record
	}
	record := &moduleRecord{Module: m, runtime: r, loaded: make([]*moduleRecord, len(m.requests))}
	if m.code != nil {
		record.env = r.newModuleEnvironment(m.code, record)
	} else {
		record.synthetic = make(map[unistring.String]*unboxed, len(m.exports))
		if m.get == nil {
			for name := range m.exports {
				record.synthetic[name] = new(undefinedValue)
			}
		}
	}
	putLazily(&r.modules.records, m, record)
	return record
}

func (m *moduleRecord) imported(request *moduleRequest) *moduleRecord { return m.loaded[request.index] }

func (m *moduleRecord) hasAwait() bool { return m.env != nil && m.env.hasAwait() }

// importMeta implements moduleHost.
func (m *moduleRecord) importMeta() *Object {
	if m.meta == nil {
		meta := m.runtime.CreateObject(nil)
		if importer := m.runtime.modules.importer; importer != nil {
			importer.InitImportMeta(m.Module, meta)
		} else if provider, ok := m.runtime.modules.loader.(ModuleMetaProvider); ok {
			provider.InitImportMeta(m.runtime, m.name, meta)
		}
		m.meta = meta
	}
	return m.meta
}

// walk visits m and the modules it leads to, once each and depth first. The function returns
// where to go next. Nothing here recurses over the graph, so its depth needs no limit.
func (m *moduleRecord) walk(visit func(*moduleRecord) []*moduleRecord) {
	seen := map[*moduleRecord]bool{}
	for stack := []*moduleRecord{m}; len(stack) > 0; {
		m.runtime.vm.checkInterrupt()
		next := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if seen[next] {
			continue
		}
		seen[next] = true
		base := len(stack)
		stack = append(stack, visit(next)...)
		slices.Reverse(stack[base:])
	}
}
