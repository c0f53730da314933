package ast

import (
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// ImportPhase is how far an import takes the module that it names.
type ImportPhase uint8

// The phases of `import`, `import defer` and `import source`.
const (
	ImportEvaluation ImportPhase = iota
	ImportDefer
	ImportSource
)

// Span is the extent of a node: From is its first character, To is just past its last.
type Span struct {
	From, To file.Idx
}

// Idx0 implements Node.
func (s Span) Idx0() file.Idx { return s.From }

// Idx1 implements Node.
func (s Span) Idx1() file.Idx { return s.To }

// ImportAttribute is one `key: "value"` of a `with` clause.
type ImportAttribute struct {
	Idx        file.Idx
	Key, Value unistring.String
}

// ModuleRequest is a module specifier with its attributes.
type ModuleRequest struct {
	Specifier  *StringLiteral
	Attributes []ImportAttribute
}

// ModuleExportName is an identifier name or a string in an import or export list.
type ModuleExportName struct {
	Idx    file.Idx
	Name   unistring.String
	Quoted bool
}

// ImportSpecifier is `Imported as Local`.
type ImportSpecifier struct {
	Imported ModuleExportName
	Local    *Identifier
}

// ImportDeclaration is any static import. The binding of `import source x` is Default.
type ImportDeclaration struct {
	Span
	Phase     ImportPhase
	Default   *Identifier
	Namespace *Identifier
	Named     []ImportSpecifier
	Request   ModuleRequest
}

// ExportSpecifier is `Local as Exported`.
type ExportSpecifier struct {
	Local, Exported ModuleExportName
}

// ExportList is `export {…}`, with a Request if it has a `from` clause.
type ExportList struct {
	Span
	Specifiers []ExportSpecifier
	Request    *ModuleRequest
}

// ExportAll is `export * from`, or `export * as Exported from`.
type ExportAll struct {
	Span
	Exported *ModuleExportName
	Request  ModuleRequest
}

// ExportDeclaration exports a VariableStatement, LexicalDeclaration, FunctionDeclaration
// or ClassDeclaration. With Default it holds one of the last two, whose name may be nil,
// or an ExpressionStatement.
type ExportDeclaration struct {
	Span
	Default     bool
	Declaration Statement
}

// ImportCall is `import(…)`, `import.defer(…)` or `import.source(…)`. Options may be nil.
// `import.meta` is a MetaProperty.
type ImportCall struct {
	Span
	Phase     ImportPhase
	Specifier Expression
	Options   Expression
}

func (*ImportDeclaration) _statementNode() {}
func (*ExportList) _statementNode()        {}
func (*ExportAll) _statementNode()         {}
func (*ExportDeclaration) _statementNode() {}
func (*ImportCall) _expressionNode()       {}
