package goja

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"unicode/utf8"
	"unsafe"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/internal/compiler"
	"github.com/dop251/goja/internal/early"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/unistring"
)

//goja:drop compiler.go compiler_expr.go compiler_stmt.go compile compileAST -- internal/compiler writes code for a register machine

// CompilerError is a fault in source text.
type CompilerError struct {
	Message string
	File    *file.File
	Offset  int
}

// CompilerSyntaxError is the error of Compile and Parse for text that is not a valid program.
type CompilerSyntaxError struct {
	CompilerError
}

// CompilerReferenceError is never returned, since the language no longer has early reference errors.
type CompilerReferenceError struct {
	CompilerError
}

func (e *CompilerSyntaxError) Error() string {
	text := "SyntaxError: " + e.Message
	if e.File != nil {
		text += " at " + e.File.Position(e.Offset).String()
	}
	return text
}

func (e *CompilerReferenceError) Error() string { return "ReferenceError: " + e.Message }

// Program is compiled code. It belongs to no runtime, and any number of them can run it at once.
type Program struct {
	function *bytecode.Function
	code     []bytecode.Instruction
	funcName unistring.String
	src      *file.File
	// evalOrigin is the script or module that led to this eval code, if any.
	evalOrigin *file.File
	// evalCaller is set for code that a script has made from text. It has no program if the host called eval.
	evalCaller *StackFrame

	constants []unboxed
	children  []*Program
	// captureCount is how many groups of cells a function of this code has.
	captureCount int32
	// builtin is set by CompileBuiltin.
	builtin bool
}

// internalValue lets a register hold something of the engine's own, which no script ever sees.
type internalValue struct{ valueNull }

type regexpConstant struct {
	internalValue
	pattern *regexpPattern
}

type templateConstant struct {
	internalValue
	*bytecode.Template
}

// Compile compiles a script, which RunProgram then runs. The name appears in stack traces.
// With strict, the script is strict mode code even without the directive.
//
//goja:replace
func Compile(name, src string, strict bool) (*Program, error) {
	tree, err := Parse(name, src)
	if err != nil {
		return nil, err
	}
	return CompileAST(tree, strict)
}

// CompileAST is Compile for a script that has already been parsed.
//
//goja:replace
func CompileAST(prg *ast.Program, strict bool) (*Program, error) {
	if prg.Module {
		return nil, &CompilerSyntaxError{CompilerError{Message: "A module cannot be compiled as a script", File: prg.File}}
	}
	return compileTree(prg, early.Context{Strict: strict}, nil, nil)
}

// inspectCode lets tests verify all code that is compiled, including what eval makes.
var inspectCode func(*bytecode.Function, *bytecode.EvalSite)

func compileTree(tree *ast.Program, context early.Context, site *bytecode.EvalSite, origin *file.File) (*Program, error) {
	syntaxErrorAt := func(message string, idx file.Idx) error {
		err := &CompilerSyntaxError{CompilerError{Message: message}}
		if tree.File != nil {
			err.File, err.Offset = tree.File, max(int(idx)-tree.File.Base(), 0)
		}
		return err
	}
	if err := early.Check(tree, context); err != nil {
		return nil, syntaxErrorAt(err.Message, err.Idx)
	}
	function, err := compiler.Compile(tree, compiler.Options{Strict: context.Strict, Eval: context.Eval, Site: site})
	if failure, ok := errors.AsType[*compiler.Error](err); ok {
		return nil, syntaxErrorAt(failure.Message, failure.Idx)
	}
	if inspectCode != nil {
		inspectCode(function, site)
	}
	source := tree.File
	if source == nil {
		source = file.NewFile("", "", 1)
	}
	return newProgram(function, source, origin, tree.Poll, map[unistring.String]unboxed{})
}

// newProgram makes each of the strings once, so that equal constants compare by their address.
func newProgram(function *bytecode.Function, source, origin *file.File, poll ast.Poller, strings map[unistring.String]unboxed) (p *Program, err error) {
	p = &Program{
		function: function, code: function.Code, funcName: traceName(stringValueFromRaw(function.Name)), src: source, evalOrigin: origin,
		constants: make([]unboxed, len(function.Constants)), children: make([]*Program, len(function.Children)),
	}
	if p.captureCount = int32(len(function.Captures)); function.Module != nil {
		p.captureCount = int32(len(function.Module.Bindings))
	}
	for i, constant := range function.Constants {
		poll.Call()
		text, isString := constant.(unistring.String)
		if p.constants[i] = strings[text]; isString && !p.constants[i].isEmpty() {
			continue
		}
		v, err := p.constantValue(constant)
		if err != nil {
			return nil, err
		}
		if p.constants[i] = unbox(v); isString {
			strings[text] = p.constants[i]
		}
	}
	for i, child := range function.Children {
		if p.children[i], err = newProgram(child, source, origin, poll, strings); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Program) constantValue(constant any) (Value, error) {
	switch c := constant.(type) {
	case unistring.String:
		if len(c) == 1 && c[0] < utf8.RuneSelf {
			return asciiCharacters[c[0]], nil
		}
		return stringValueFromRaw(c), nil
	case int64:
		return intToValue(c), nil
	case float64:
		return floatToValue(c), nil
	case bool:
		return valueBool(c), nil
	case bytecode.Null:
		return _null, nil
	case *big.Int:
		return (*valueBigInt)(c), nil
	case *bytecode.Template:
		return &templateConstant{Template: c}, nil
	case *bytecode.Pattern:
		pattern, err := compileRegexp(c.Source, c.Flags)
		if err != nil {
			return nil, &CompilerSyntaxError{CompilerError{Message: err.Error(), File: p.src, Offset: c.Offset}}
		}
		return &regexpConstant{pattern: pattern}, nil
	}
	return nil, &CompilerSyntaxError{CompilerError{Message: fmt.Sprintf("Unexpected %T in a literal", constant), File: p.src}}
}

func (p *Program) sourceOffset(pc int) int {
	if pc < 0 || pc >= len(p.code) {
		return 0
	}
	return int(p.function.Offsets[pc])
}

// origin returns the script or module against which the code's import() calls resolve.
func (p *Program) origin() *file.File {
	if p.evalOrigin != nil {
		return p.evalOrigin
	}
	return p.src
}

// linkedCode is a Program with what one realm has learnt about it.
type linkedCode struct {
	first *bytecode.Instruction
	// heat counts calls and loop iterations down. Below zero, the code is hot.
	heat int
	// extent is how much stack a call needs, or more than there is unless it only has to copy the arguments.
	extent int
	// A call fills parameters registers after this, and undefined up to filled, of registers in all.
	parameters, filled, registers int32
	kind                          bytecode.Kind
	compiled
	constants []unboxed
	// These lists, and children and literalShapes, are only made for code that runs.
	caches   []inlineCache
	feedback []native.Feedback
	// access is forBuiltin or 0.
	access  access
	realm   *Runtime
	program *Program
	// functionShape is what the code's functions start with, once there has been one.
	functionShape *shape
	captures      []bytecode.Capture
	sites         []unistring.String
	// instanceSize is how many properties the objects that this code constructs have had.
	instanceSize int32

	children      []*linkedCode
	literalShapes []*shape
	cases         []*native.Cases
	templates     map[int32]*Object
}

func (r *Runtime) newLinkedCode(p *Program) *linkedCode {
	function, first := p.function, unsafe.SliceData(p.code)
	code := &linkedCode{
		first: first, registers: function.Registers, constants: p.constants, program: p, realm: r, kind: function.Kind,
		captures: function.Captures, sites: function.Sites,
	}
	code.heat, code.extent = r.vm.warmUp(len(p.code)), math.MaxInt/2
	if p.builtin {
		code.access = forBuiltin
	}
	if first.Op == bytecode.Enter {
		code.parameters, code.filled = first.A, first.B
	}
	return code
}

func (c *linkedCode) link() {
	function := c.program.function
	c.caches = make([]inlineCache, len(function.Sites))
	c.children = make([]*linkedCode, len(function.Children))
	c.literalShapes = make([]*shape, len(function.Literals))
	if c.feedback = make([]native.Feedback, len(function.Code)); c.kind < bytecode.BaseClass {
		c.extent = int(c.registers) + native.Headroom
	}
}

func (c *linkedCode) child(i int32) *linkedCode {
	if c.children[i] == nil {
		c.children[i] = c.realm.newLinkedCode(c.program.children[i])
	}
	return c.children[i]
}

// recentScripts is how many programs a realm keeps warm, for hosts that run the same ones again and again.
const recentScripts = 8

func (r *Runtime) linkScript(p *Program) *linkedCode {
	for _, code := range r.scripts {
		if code.program == p {
			code.templates = nil // each run is a new evaluation of the source
			return code
		}
	}
	if len(r.scripts) == recentScripts {
		r.scripts = append(r.scripts[:0], r.scripts[1:]...)
	}
	code := r.newLinkedCode(p)
	r.scripts = append(r.scripts, code)
	return code
}

// literalShape returns the shape of the object literal numbered i.
func (c *linkedCode) literalShape(i int32) *shape {
	var l *layout
	for _, name := range c.program.function.Literals[i] {
		l = c.realm.vm.extend(l, propertyKey{name: name}, 0, growth{size: namedGrowth.size, children: maxTransitions << 8})
	}
	s := c.realm.plainShape(l)
	if !s.dictionary {
		c.literalShapes[i] = s
	}
	return s
}

// templateObject implements https://tc39.es/ecma262/#sec-gettemplateobject.
func (c *linkedCode) templateObject(i int32) *Object {
	if object := c.templates[i]; object != nil {
		return object
	}
	r, template := c.realm, c.constants[i].box().(*templateConstant)
	cooked, raw := make([]Value, len(template.Raw)), make([]Value, len(template.Raw))
	for j, text := range template.Raw {
		cooked[j], raw[j] = _undefined, stringValueFromRaw(text)
		if template.Cooked[j] != nil {
			cooked[j] = stringValueFromRaw(*template.Cooked[j])
		}
	}
	freeze := func(o *Object) Value { return r.object_freeze(FunctionCall{This: _undefined, Arguments: []Value{o}}) }
	object := r.newArrayValues(cooked)
	object.self._putProp("raw", freeze(r.newArrayValues(raw)), false, false, false)
	freeze(object)
	if c.templates == nil {
		c.templates = map[int32]*Object{}
	}
	c.templates[i] = object
	return object
}
