package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A declaration is a top-level function, method, type, variable or constant.
type declaration struct {
	name string // Name, or Type.Method
	doc  *ast.CommentGroup
	node ast.Node
}

func declarations(file *ast.File) (all []declaration) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			all = append(all, declaration{receiverPrefix(decl) + decl.Name.Name, decl.Doc, decl})
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				var d declaration
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					d = declaration{spec.Name.Name, spec.Doc, spec}
				case *ast.ValueSpec:
					d = declaration{spec.Names[0].Name, spec.Doc, spec}
				default:
					continue
				}
				if !decl.Lparen.IsValid() {
					d.doc, d.node = decl.Doc, decl
				}
				all = append(all, d)
			}
		}
	}
	return all
}

func receiverPrefix(decl *ast.FuncDecl) string {
	if decl.Recv != nil {
		for node := range ast.Preorder(decl.Recv.List[0].Type) {
			if ident, ok := node.(*ast.Ident); ok {
				return ident.Name + "."
			}
		}
	}
	return ""
}

// prune removes the declarations that unwanted names, and the imports that only
// they used. Line breaks stay, so positions still match the patched source.
func prune(name string, source []byte, unwanted func(string) bool) ([]byte, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, name, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	removed := make([]bool, len(source))
	remove := func(from, to token.Pos) {
		for i := fset.Position(from).Offset; i < fset.Position(to).Offset; i++ {
			removed[i] = source[i] != '\n'
		}
	}
	stillUsed, onceUsed := map[string]bool{}, map[string]bool{}
	for _, d := range declarations(file) {
		used := stillUsed
		if unwanted(d.name) {
			used = onceUsed
			if d.doc != nil {
				remove(d.doc.Pos(), d.doc.End())
			}
			remove(d.node.Pos(), d.node.End())
		}
		for node := range ast.Preorder(d.node) {
			if selector, ok := node.(*ast.SelectorExpr); ok && selector.Sel.IsExported() {
				if ident, ok := selector.X.(*ast.Ident); ok {
					used[ident.Name] = true
				}
			}
		}
	}
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.IMPORT {
			for _, spec := range decl.Specs {
				if pkg := importName(spec.(*ast.ImportSpec)); onceUsed[pkg] && !stillUsed[pkg] {
					if decl.Lparen.IsValid() {
						remove(spec.Pos(), spec.End())
					} else {
						remove(decl.Pos(), decl.End())
					}
				}
			}
		}
	}
	at := -1
	return slices.DeleteFunc(slices.Clone(source), func(byte) bool { at++; return removed[at] }), nil
}

var majorVersion = regexp.MustCompile(`/v\d+$`)

func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	importPath := majorVersion.ReplaceAllString(strings.Trim(spec.Path.Value, `"`), "")
	return strings.TrimPrefix(path.Base(importPath), "go-")
}
