package goja

//goja:drop builtin_symbol.go

import (
	"strings"

	"github.com/dop251/goja/unistring"
)

// isRegisteredSymbol reports whether s came from Symbol.for.
func (r *Runtime) isRegisteredSymbol(s *Symbol) bool {
	return s.desc != nil && r.symbolRegistry[s.desc.string()] == s
}

func symbolFor(r *Runtime, call FunctionCall) Value {
	description := call.Argument(0).toString()
	s := r.symbolRegistry[description.string()]
	if s == nil {
		if s = newSymbol(description); r.symbolRegistry == nil {
			r.symbolRegistry = map[unistring.String]*Symbol{}
		}
		r.symbolRegistry[description.string()] = s
	}
	return s
}

func symbolKeyFor(r *Runtime, call FunctionCall) Value {
	s, ok := call.Argument(0).(*Symbol)
	if !ok {
		panic(r.NewTypeError("%s is not a symbol", describeValue(call.Argument(0))))
	}
	if !r.isRegisteredSymbol(s) {
		return _undefined
	}
	return s.desc
}

// symbolMethod gives f https://tc39.es/ecma262/#sec-thissymbolvalue.
func symbolMethod(name string, f func(*Symbol) Value) NativeFunc {
	return func(r *Runtime, call FunctionCall) Value {
		s, ok := PrimitiveValue(call.This).(*Symbol)
		if !ok {
			panic(r.NewTypeError("Symbol.prototype%s requires that 'this' be a Symbol", name))
		}
		return f(s)
	}
}

var symbolTemplate, symbolPrototypeTemplate template

func init() {
	symbolTemplate.describe = func(t *objectTemplate) {
		t.constructor("Symbol", 0, (*Runtime).getSymbolPrototype)
		t.builtIn("for", 1, symbolFor)
		t.builtIn("keyFor", 1, symbolKeyFor)
		for _, s := range []*Symbol{
			SymAsyncDispose, SymAsyncIterator, SymDispose, SymHasInstance, SymIsConcatSpreadable, SymIterator, SymMatch, SymMatchAll,
			SymReplace, SymSearch, SymSpecies, SymSplit, SymToPrimitive, SymToStringTag, SymUnscopables,
		} {
			t.fixed(unistring.String(strings.TrimPrefix(s.String(), "Symbol.")), s)
		}
	}
	symbolPrototypeTemplate.describe = func(t *objectTemplate) {
		itself := func(s *Symbol) Value { return s }
		t.prototypeOf((*Runtime).getSymbol)
		t.builtIn("toString", 0, symbolMethod(".toString", func(s *Symbol) Value { return s.descriptiveString() }))
		t.builtIn("valueOf", 0, symbolMethod(".valueOf", itself))
		t.accessor("description", symbolMethod(".description", func(s *Symbol) Value { return nilSafe(s.desc) }))
		t.tag("Symbol")
		t.putSym(SymToPrimitive, func(r *Runtime) Value {
			return valueProp(r.NewFunction("[Symbol.toPrimitive]", 1, symbolMethod("[Symbol.toPrimitive]", itself)), false, false, true)
		})
	}
}

func (r *Runtime) getSymbol() *Object {
	return symbolTemplate.function(r, &r.global.Symbol, func(_ *Runtime, call FunctionCall) Value {
		if call.Argument(0) == _undefined {
			return newSymbol(nil)
		}
		return newSymbol(call.Argument(0).toString())
	}, func(r *Runtime, _ []Value, _ *Object) *Object {
		panic(r.NewTypeError("Symbol is not a constructor"))
	})
}

func (r *Runtime) getSymbolPrototype() *Object {
	return symbolPrototypeTemplate.object(r, &r.global.SymbolPrototype)
}
