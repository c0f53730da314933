package goja

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/early"
	"github.com/dop251/goja/unistring"
)

// moduleEntries is what a module imports and exports.
// See https://tc39.es/ecma262/#sec-parsemodule.
type moduleEntries struct {
	requests    []*moduleRequest // in source order
	imports     []importEntry
	exports     map[unistring.String]moduleEntry
	starExports []*moduleRequest
}

// moduleRequest is one `from` clause or one call of import().
type moduleRequest struct {
	specifier  string
	attributes []ast.ImportAttribute
	phase      ast.ImportPhase
	index      int // in moduleEntries.requests
}

// bindingRole is which aspect of a module an import or export stands for.
type bindingRole uint8

const (
	roleName bindingRole = iota
	roleNamespace
	roleDeferredNamespace
	roleSource
)

// moduleEntry says where a value comes from. Without a request, name is a local binding.
type moduleEntry struct {
	request *moduleRequest
	role    bindingRole
	name    unistring.String
	idx     file.Idx
}

type importEntry struct {
	moduleEntry
	local unistring.String
}

// defaultExportBinding is the local name of a default export that has none.
const defaultExportBinding = "*default*"

func collectModuleEntries(tree *ast.Program) moduleEntries {
	e := moduleEntries{exports: map[unistring.String]moduleEntry{}}
	for _, item := range tree.Body {
		switch item := item.(type) {
		case *ast.ImportDeclaration:
			e.addImports(item)
		case *ast.ExportAll:
			request := e.addRequest(item.Request, ast.ImportEvaluation)
			if item.Exported == nil {
				e.starExports = append(e.starExports, request)
			} else {
				e.exports[item.Exported.Name] = moduleEntry{request: request, role: roleNamespace, idx: item.Exported.Idx}
			}
		case *ast.ExportList:
			var request *moduleRequest
			if item.Request != nil {
				request = e.addRequest(*item.Request, ast.ImportEvaluation)
			}
			for _, specifier := range item.Specifiers {
				e.exports[specifier.Exported.Name] = moduleEntry{request: request, name: specifier.Local.Name, idx: specifier.Local.Idx}
			}
		case *ast.ExportDeclaration:
			e.addDeclaredExports(item)
		}
	}
	e.forwardExportedImports()
	return e
}

func (e *moduleEntries) addRequest(from ast.ModuleRequest, phase ast.ImportPhase) *moduleRequest {
	request := &moduleRequest{
		specifier: from.Specifier.Value.String(), attributes: from.Attributes, phase: phase, index: len(e.requests),
	}
	e.requests = append(e.requests, request)
	return request
}

func (e *moduleEntries) addImports(declaration *ast.ImportDeclaration) {
	request := e.addRequest(declaration.Request, declaration.Phase)
	add := func(local *ast.Identifier, role bindingRole, name unistring.String) {
		if local != nil {
			e.imports = append(e.imports, importEntry{moduleEntry{request, role, name, local.Idx}, local.Name})
		}
	}
	switch declaration.Phase {
	case ast.ImportSource:
		add(declaration.Default, roleSource, "")
	case ast.ImportDefer:
		add(declaration.Namespace, roleDeferredNamespace, "")
	default:
		add(declaration.Default, roleName, "default")
		add(declaration.Namespace, roleNamespace, "")
		for _, specifier := range declaration.Named {
			add(specifier.Local, roleName, specifier.Imported.Name)
		}
	}
}

func (e *moduleEntries) addDeclaredExports(export *ast.ExportDeclaration) {
	if export.Default {
		e.exports["default"] = moduleEntry{name: defaultExportBinding}
	}
	for _, id := range early.BoundNames(export.Declaration) {
		exported := id.Name
		if export.Default {
			exported = "default"
		}
		e.exports[exported] = moduleEntry{name: id.Name}
	}
}

// forwardExportedImports makes the export of an imported binding a re-export.
func (e *moduleEntries) forwardExportedImports() {
	imported := make(map[unistring.String]moduleEntry, len(e.imports))
	for _, entry := range e.imports {
		imported[entry.local] = entry.moduleEntry
	}
	for exported, entry := range e.exports {
		if origin, ok := imported[entry.name]; ok && entry.request == nil {
			e.exports[exported] = origin
		}
	}
}
