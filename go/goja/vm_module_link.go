package goja

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dop251/goja/unistring"
)

// resolvedBinding is where an import ends up. The zero value means that there is no such export.
type resolvedBinding struct {
	module *moduleRecord
	role   bindingRole
	name   unistring.String
}

// cell returns the binding's live storage.
func (b resolvedBinding) cell() *unboxed {
	switch {
	case b.role == roleSource:
		return new(unbox(b.module.moduleSource()))
	case b.role != roleName:
		return new(unbox(b.module.namespaceObject(b.role == roleDeferredNamespace)))
	case b.module.env != nil:
		return b.module.env.cell(b.name)
	}
	return b.module.syntheticCell(b.name)
}

// link implements https://tc39.es/ecma262/#sec-moduledeclarationlinking. Binding imports
// has no visible effect, so neither the order nor cycles matter, and a failure undoes nothing.
func (m *moduleRecord) link() {
	var unlinked []*moduleRecord
	m.walk(func(module *moduleRecord) []*moduleRecord {
		if module.status != moduleUnlinked {
			return nil
		}
		unlinked = append(unlinked, module)
		return module.dependencies()
	})
	// Backwards, so that a broken re-export is reported where it is written.
	for _, module := range slices.Backward(unlinked) {
		module.initializeEnvironment()
	}
	for _, module := range unlinked {
		module.status = moduleLinked
	}
}

// initializeEnvironment implements https://tc39.es/ecma262/#sec-source-text-module-record-initialize-environment.
func (m *moduleRecord) initializeEnvironment() {
	var reexports []moduleEntry
	for _, entry := range m.exports {
		if entry.request != nil {
			reexports = append(reexports, entry)
		}
	}
	slices.SortFunc(reexports, func(a, b moduleEntry) int { return cmp.Compare(a.idx, b.idx) })
	for _, entry := range reexports {
		m.mustResolve(entry)
	}
	for _, entry := range m.imports {
		m.env.bindImport(entry.local, m.mustResolve(entry.moduleEntry).cell())
	}
}

func (m *moduleRecord) mustResolve(entry moduleEntry) resolvedBinding {
	from := m.imported(entry.request)
	if entry.role != roleName {
		return resolvedBinding{module: from, role: entry.role}
	}
	binding, ambiguous := from.resolveExport(entry.name)
	if binding.module != nil {
		return binding
	}
	offset := int(entry.idx) - m.code.src.Base()
	if importer := m.runtime.modules.importer; importer != nil && !ambiguous {
		panic(importer.MissingExport(from.Module, entry.request.specifier, entry.name.String(), m.code.src, offset))
	}
	problem := "does not provide an export named"
	if ambiguous {
		problem = "has conflicting star exports for the name"
	}
	panic(m.runtime.newSyntaxError(locatedMessage(CompilerError{
		Message: fmt.Sprintf("The requested module '%s' %s '%s'", entry.request.specifier, problem, entry.name),
		File:    m.code.src,
		Offset:  offset,
	})))
}

// resolveExport implements https://tc39.es/ecma262/#sec-resolveexport. Its recursion comes to
// this: follow every path that the name can take, and see whether all end at the same binding.
func (m *moduleRecord) resolveExport(name unistring.String) (found resolvedBinding, ambiguous bool) {
	if binding, ok := m.resolveLocally(name); ok {
		return binding, false
	}
	seen := map[resolvedBinding]bool{}
	for queries := []resolvedBinding{{module: m, name: name}}; len(queries) > 0; {
		m.runtime.vm.checkInterrupt()
		query := queries[len(queries)-1]
		queries = queries[:len(queries)-1]
		module := query.module
		if end, ok := module.resolveLocally(query.name); ok {
			if found.module != nil && found != end {
				return resolvedBinding{}, true
			}
			found = end
			continue
		}
		entry, direct := module.exports[query.name]
		if !direct && (query.name == "default" || len(module.starExports) == 0) || seen[query] {
			continue
		}
		seen[query] = true
		if direct {
			queries = append(queries, resolvedBinding{module: module.imported(entry.request), name: entry.name})
			continue
		}
		for _, request := range module.starExports {
			queries = append(queries, resolvedBinding{module: module.imported(request), name: query.name})
		}
	}
	if found.module != nil {
		putLazily(&m.resolved, name, found)
	}
	return found, false
}

// resolveLocally resolves an export if that takes no search of other modules.
func (m *moduleRecord) resolveLocally(name unistring.String) (binding resolvedBinding, ok bool) {
	switch entry, direct := m.exports[name]; {
	case direct && entry.request == nil:
		return resolvedBinding{module: m, name: entry.name}, true
	case direct && entry.role != roleName:
		return resolvedBinding{module: m.imported(entry.request), role: entry.role}, true
	}
	binding, ok = m.resolved[name]
	return binding, ok
}

// resolveAllExports resolves each name of https://tc39.es/ecma262/#sec-getexportednames, leaving out those that fail.
func (m *moduleRecord) resolveAllExports() map[unistring.String]resolvedBinding {
	// A name that only one module declares is resolved from there, which spares a search of every star export.
	startAt := map[unistring.String]*moduleRecord{}
	m.walk(func(module *moduleRecord) (stars []*moduleRecord) {
		for name := range module.exports {
			if startAt[name] != nil || name == "default" {
				startAt[name] = m
			} else {
				startAt[name] = module
			}
		}
		for _, request := range module.starExports {
			stars = append(stars, module.imported(request))
		}
		return stars
	})
	bindings := make(map[unistring.String]resolvedBinding, len(startAt))
	for name, module := range startAt {
		if binding, _ := module.resolveExport(name); binding.module != nil {
			bindings[name] = binding
		}
	}
	return bindings
}
