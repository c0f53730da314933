package goja

import (
	"regexp"
	"strings"
	"sync"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/internal/early"
	"github.com/dop251/goja/internal/wtf8"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/unistring"
)

//goja:drop Runtime.functionCtor Runtime.builtin_Function Runtime.builtin_asyncFunction Runtime.builtin_generatorFunction Runtime.createFunction -- one description serves all four kinds
//goja:drop Runtime.createAsyncFunctionProto Runtime.getAsyncFunctionPrototype Runtime.createAsyncFunction Runtime.getAsyncFunction
//goja:drop Runtime.createGeneratorFunctionProto Runtime.getGeneratorFunctionPrototype Runtime.createGeneratorFunction Runtime.getGeneratorFunction

//goja:drop funcObjectImpl nativeFuncObject.source

// functionKind is one of Function, GeneratorFunction, AsyncFunction and AsyncGeneratorFunction.
type functionKind struct{ async, generator bool }

// functionKindPrototype is the key of a kind's prototype among a realm's intrinsics.
type functionKindPrototype functionKind

func (k functionKind) spelling() (constructor unistring.String, keyword string) {
	constructor, keyword = "Function", "function"
	if k.generator {
		constructor, keyword = "Generator"+constructor, keyword+"*"
	}
	if k.async {
		constructor, keyword = "Async"+constructor, "async "+keyword
	}
	return constructor, keyword
}

//goja:replace
func (r *Runtime) getFunction() *Object { return r.functionConstructor(functionKind{}) }

func (r *Runtime) functionConstructor(kind functionKind) *Object {
	return r.intrinsic(kind, func(r *Runtime, o *Object) {
		name, _ := kind.spelling()
		construct := func(arguments []Value, newTarget *Object) *Object {
			if newTarget == nil {
				newTarget = o
			}
			return r.createDynamicFunction(kind, arguments, newTarget)
		}
		f := r.newNativeFuncAndConstruct(o, func(call FunctionCall) Value { return construct(call.Arguments, nil) }, construct, nil, name, intToValue(1))
		members{o}.constant("prototype", r.functionPrototype(kind.async, kind.generator))
		if kind != (functionKind{}) {
			f.inherit(r.getFunction())
		}
	})
}

// functionPrototype returns what functions of a kind inherit from.
func (r *Runtime) functionPrototype(async, generator bool) *Object {
	if !async && !generator {
		return r.getFunctionPrototype()
	}
	kind := functionKind{async, generator}
	return r.intrinsic(functionKindPrototype(kind), func(r *Runtime, o *Object) {
		name, _ := kind.spelling()
		m := newMembers(o, r.getFunctionPrototype())
		if generator {
			o.self._putProp("prototype", r.generatorPrototype(async), false, false, true)
		}
		o.self._putProp("constructor", r.functionConstructor(kind), false, false, true)
		m.toStringTag(name.String())
	})
}

// createDynamicFunction implements https://tc39.es/ecma262/#sec-createdynamicfunction.
func (r *Runtime) createDynamicFunction(kind functionKind, arguments []Value, newTarget *Object) *Object {
	texts := make([]string, max(len(arguments), 1))
	length := 0
	for i, argument := range arguments {
		r.vm.checkInterrupt()
		text := nilSafe(argument).toString()
		length = toStringLen(length + text.Length() + 1)
		texts[i] = wtf8.Encode(text.string())
	}
	r.reserveMemory(2 * int64(length)) // the parameters are joined, and then the whole
	_, keyword := kind.spelling()
	last := len(texts) - 1
	tree, err := parser.ParseDynamicFunction(keyword, strings.Join(texts[:last], ","), texts[last], r.parserOptionsFor(true)...)
	if err != nil {
		panic(r.compileException(syntaxErrorOf(err)))
	}
	// The function is called anonymous, but that name is not bound in it.
	tree.Body[0].(*ast.ExpressionStatement).Expression.(*ast.FunctionLiteral).Name = nil
	program, err := compileTree(tree, early.Context{}, nil, r.vm.activeOrigin())
	if err != nil {
		panic(r.compileException(err))
	}
	program.noteEvalCaller(r.vm.innermostScript())
	code := program.children[0]
	code.funcName, code.function.Name = "anonymous", "anonymous"
	function := r.newLinkedCode(code).newFunction()
	function.inherit(r.prototypeFromConstructor(newTarget, func(r *Runtime) *Object { return r.functionPrototype(kind.async, kind.generator) }))
	return function.val
}

// functionproto_toString implements https://tc39.es/ecma262/#sec-function.prototype.tostring.
//
//goja:replace
func (r *Runtime) functionproto_toString(call FunctionCall) Value { //nolint:staticcheck // goja's name
	if _, callable := assertCallable(call.This); !callable {
		panic(r.NewTypeError("Function.prototype.toString requires that 'this' be a Function"))
	}
	function, name := call.This.(*Object), ""
	if f, ok := function.self.(*scriptFunction); ok {
		return f.source()
	}
	switch function.self.(type) {
	case *proxyObject:
	case *wrappedFuncObject: // goja programs see the Go name
		name = nativeName(function).String()
	default:
		name = nativePropertyName().FindString(nativeName(function).String())
	}
	return newStringValue("function " + name + "() { [native code] }")
}

// nativePropertyName matches the names that the NativeFunction syntax allows, which "bound f" and "get $&" are not.
var nativePropertyName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([gs]et )?([\pL_$][\pL\d_$]*|\[Symbol\.\w+\])$`)
})
