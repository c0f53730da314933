package goja

import (
	"sync"

	"github.com/dop251/goja/internal/regexp"
	"github.com/dop251/goja/unistring"
)

func (r *Runtime) getRegExpPrototype() *Object {
	if r.global.RegExpPrototype == nil {
		regexpPrototypeOnce.Do(func() { regexpPrototypeTemplate = newRegExpPrototypeTemplate() })
		r.global.RegExpPrototype = r.newTemplatedObject(regexpPrototypeTemplate, nil).val
	}
	return r.global.RegExpPrototype
}

var (
	regexpPrototypeTemplate *objectTemplate
	regexpPrototypeOnce     sync.Once
)

func newRegExpPrototypeTemplate() *objectTemplate {
	type builtin = func(*Runtime, FunctionCall) Value
	t := newObjectTemplate()
	t.protoFactory = func(r *Runtime) *Object { return r.global.ObjectPrototype }
	function := func(r *Runtime, key, name unistring.String, length int, call builtin) *Object {
		f := r.newNativeFunc(func(c FunctionCall) Value { return call(r, c) }, name, length)
		for i, guarded := range regexpGuardedNames {
			if key == guarded {
				r.regexpState().originals[i] = f
			}
		}
		return f
	}
	method := func(name unistring.String, length int, call builtin) templatePropFactory {
		return func(r *Runtime) Value { return valueProp(function(r, name, name, length, call), true, false, true) }
	}
	getter := func(name unistring.String, get builtin) {
		t.putStr(name, func(r *Runtime) Value {
			return &valueProperty{accessor: true, configurable: true, getterFunc: function(r, name, "get "+name, 0, get)}
		})
	}

	t.putStr("exec", method("exec", 1, (*Runtime).regexpproto_exec))
	getter("flags", (*Runtime).regexpproto_getFlags)
	for i, name := range regexpGuardedNames[guardedFirstFlag:] {
		getter(name, func(r *Runtime, call FunctionCall) Value {
			if p := r.patternForGetter(call, name); p != nil {
				return r.toBoolean(p.Flags().Has(1 << i))
			}
			return _undefined
		})
	}
	putGlobal(t, "constructor", (*Runtime).getRegExp)
	getter("source", (*Runtime).regexpproto_getSource)
	t.putStr("compile", method("compile", 2, (*Runtime).regexpproto_compile))
	t.putStr("toString", method("toString", 0, (*Runtime).regexpproto_toString))
	t.putStr("test", method("test", 1, (*Runtime).regexpproto_test))
	t.putSym(SymMatch, method("[Symbol.match]", 1, (*Runtime).regexpproto_match))
	t.putSym(SymMatchAll, method("[Symbol.matchAll]", 1, (*Runtime).regexpproto_matchAll))
	t.putSym(SymReplace, method("[Symbol.replace]", 2, (*Runtime).regexpproto_replace))
	t.putSym(SymSearch, method("[Symbol.search]", 1, (*Runtime).regexpproto_search))
	t.putSym(SymSplit, method("[Symbol.split]", 2, (*Runtime).regexpproto_split))
	return t
}

// regexpReceiver returns the receiver of a method that works on any object.
func (r *Runtime) regexpReceiver(call FunctionCall, method string) *Object {
	o, ok := call.This.(*Object)
	if !ok {
		if method[0] != '[' {
			method = "." + method
		}
		panic(r.incompatibleReceiver("RegExp.prototype" + method))
	}
	return o
}

// patternForGetter returns the receiver's pattern, or nil if the receiver is RegExp.prototype itself.
func (r *Runtime) patternForGetter(call FunctionCall, name unistring.String) *regexpPattern {
	if rx, ok := slotsOf[*regexpObject](call.This); ok {
		return rx.pattern
	}
	if call.This != Value(r.getRegExpPrototype()) {
		panic(r.incompatibleReceiver("RegExp.prototype." + name.String()))
	}
	return nil
}

func (r *Runtime) regexpproto_getFlags(call FunctionCall) Value {
	o := r.regexpReceiver(call, "flags")
	if rx := r.plainRegExp(o); rx != nil {
		return rx.pattern.flagLetters
	}
	var flags regexp.Flags
	for i, name := range regexpGuardedNames[guardedFirstFlag:] {
		if nilSafe(o.self.getStr(name, nil)).ToBoolean() {
			flags |= 1 << i
		}
	}
	return asciiString(flags.String())
}

// regexpproto_getSource includes https://tc39.es/ecma262/#sec-escaperegexppattern.
func (r *Runtime) regexpproto_getSource(call FunctionCall) Value {
	p := r.patternForGetter(call, "source")
	if p == nil || p.source.Length() == 0 {
		return asciiString("(?:)")
	}
	sub := r.newSubstitution(p.source, stringEmpty)
	inClass, escaped := false, false
	for i := range sub.text.length() {
		c := sub.text.at(i)
		var escape string
		switch {
		case c == '\n':
			escape = `\n`
		case c == '\r':
			escape = `\r`
		case c == 0x2028:
			escape = `\u2028`
		case c == 0x2029:
			escape = `\u2029`
		case escaped:
		case c == '/' && !inClass:
			escape = `\/`
		case c == '[' || c == ']':
			inClass = c == '['
		}
		if escape != "" {
			if escaped {
				escape = escape[1:]
			}
			sub.skip(i, 1)
			sub.result.write(codeUnits{ascii: escape})
		}
		escaped = c == '\\' && !escaped
	}
	return sub.finish()
}

func (r *Runtime) regexpproto_toString(call FunctionCall) Value {
	o := r.regexpReceiver(call, "toString")
	slash := asciiString("/")
	source := Get(o, "source").toString()
	flags := Get(o, "flags").toString()
	return slash.Concat(source).Concat(slash).Concat(flags)
}

// regexpproto_compile implements https://tc39.es/ecma262/#sec-regexp.prototype.compile,
// with the checks of https://github.com/tc39/proposal-regexp-legacy-features.
func (r *Runtime) regexpproto_compile(call FunctionCall) Value {
	rx := requireSlots[*regexpObject](r, call.This, "RegExp.prototype.compile")
	if rx.val.runtime != r || !rx.legacyFeatures {
		panic(r.NewTypeError("RegExp.prototype.compile cannot be used on a RegExp of a subclass or of another realm"))
	}
	if other, ok := slotsOf[*regexpObject](call.Argument(0)); !ok {
		rx.pattern = r.patternOf(call.Argument(0), call.Argument(1))
	} else if call.Argument(1) == _undefined {
		rx.pattern = other.pattern
	} else {
		panic(r.NewTypeError("Cannot supply flags when compiling one RegExp from another"))
	}
	rx.setLastIndex(0)
	return rx.val
}
