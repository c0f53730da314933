package early

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// module implements https://tc39.es/ecma262/#sec-module-semantics-static-semantics-early-errors.
func (c *checker) module(items []ast.Statement) {
	c.openScope() // as in a block, functions are lexical

	exported := map[unistring.String]bool{}
	export := func(idx file.Idx, name unistring.String) {
		if exported[name] {
			fail(idx, "Duplicate export of '%s'", name)
		}
		exported[name] = true
	}
	var locals []ast.ModuleExportName
	for _, item := range items {
		switch item := item.(type) {
		case *ast.ImportDeclaration:
			c.importDeclaration(item)
		case *ast.ExportAll:
			if item.Exported != nil {
				export(item.Exported.Idx, item.Exported.Name)
			}
		case *ast.ExportList:
			for _, specifier := range item.Specifiers {
				export(specifier.Exported.Idx, specifier.Exported.Name)
				if item.Request == nil {
					locals = append(locals, specifier.Local)
				}
			}
		case *ast.ExportDeclaration:
			c.statement(item.Declaration)
			if item.Default {
				export(item.From, "default")
				continue
			}
			for _, id := range BoundNames(item.Declaration) {
				export(id.Idx, id.Name)
			}
		default:
			c.statement(item)
		}
	}

	for _, local := range locals {
		if local.Quoted {
			fail(local.Idx, "A string can only name an export of another module")
		}
		if !c.isDeclared(local.Name) {
			fail(local.Idx, "Export '%s' is not defined in module", local.Name)
		}
	}
}

func (c *checker) importDeclaration(declaration *ast.ImportDeclaration) {
	for _, id := range []*ast.Identifier{declaration.Default, declaration.Namespace} {
		if id != nil {
			c.declare(id, bindLexical)
		}
	}
	for _, specifier := range declaration.Named {
		c.declare(specifier.Local, bindLexical)
	}
}
