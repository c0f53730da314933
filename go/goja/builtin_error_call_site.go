package goja

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/bytecode"
	"github.com/dop251/goja/unistring"
)

// callSite is a frame as V8's stack trace API shows it: https://v8.dev/docs/stack-trace-api.
type callSite struct {
	StackFrame
	callDetails
}

type callDetails struct {
	// function is nil for a script; this, for a call without one.
	function           *Object
	this               Value
	constructs, awaits bool
}

// trace is the frames that a stack property is to show. They have details only after UseV8Errors.
type trace struct {
	frames  []StackFrame
	details []callDetails
}

func (t trace) site(i int) callSite {
	if t.details == nil {
		return callSite{StackFrame: t.frames[i]}
	}
	return callSite{t.frames[i], t.details[i]}
}

// captureTrace returns the frames below a depth, and the first limit of them as a trace.
func (vm *vm) captureTrace(depth, limit int) ([]StackFrame, trace) {
	stack := vm.captureStackBelow(depth, nil, max(limit, leastTraceFrames))
	t := trace{frames: stack[:min(len(stack), limit)]}
	if vm.v8Errors {
		t.details = make([]callDetails, len(t.frames))
	}
	for i := range t.details {
		call := &t.details[i]
		if call.awaits = i >= depth; call.awaits {
			continue
		}
		f := vm.callStack[depth-1-i]
		if call.function = f.running(); f.code != nil {
			call.this, call.constructs = f.value(0), f.newTarget != nil
		} else if caller, ins := vm.callOf(depth - 1 - i); caller != nil && ins.Flag&bytecode.WithThis != 0 {
			call.this = caller.value(ins.B + 1)
		}
	}
	return stack, t
}

func (s *callSite) isEval() bool { return s.prg != nil && s.prg.evalCaller != nil }

func (s *callSite) isTopLevel() bool {
	o, _ := s.this.(*Object)
	return s.this == nil || isNullish(s.this) || s.function == nil || o != nil && o == s.function.runtime.globalObject
}

func (s *callSite) isMethodCall() bool { return !s.isTopLevel() && !s.constructs }

// isStrict reports whether the site keeps its function and receiver from scripts.
func (s *callSite) isStrict() bool { return s.prg == nil || s.prg.function.Strict }

func (s *callSite) functionName() string {
	name := s.funcName.String()
	if s.function != nil && s.prg != nil {
		if own, ok := peekProperty(s.function, "name").(String); ok && own.Length() > 0 {
			name = traceName(own).String()
		}
	}
	if s.isEval() && (name == "" || name == "anonymous") {
		return "eval"
	}
	return name
}

func (s *callSite) receiver() *Object {
	if o, ok := s.this.(*Object); ok {
		return o
	}
	return s.function.runtime.primitivePrototype(s.this)
}

func (s *callSite) typeName() string {
	if !s.isMethodCall() {
		return ""
	}
	o := s.receiver()
	if _, isProxy := o.self.(*proxyObject); isProxy {
		return "Proxy"
	}
	if o.self.typeOf() == stringFunction {
		return cmp.Or(peekText(o, "name"), "Function")
	}
	if tag := o.self.storage(); tag != nil {
		if text, ok := peekSlot(tag, tag.shape.findSymbol(SymToStringTag)).(String); ok {
			return traceName(text).String()
		}
	}
	return cmp.Or(peekConstructorName(o), o.self.className().String())
}

// methodName returns the key under which the receiver has the function.
func (s *callSite) methodName() string {
	const mostKeys = 256
	if !s.isMethodCall() || s.prg == nil {
		return ""
	}
	if name := s.funcName; peekProperty(s.receiver(), name) == Value(s.function) {
		return name.String()
	}
	budget := mostKeys
	for o := s.receiver(); o != nil && o.self.storage() != nil && budget > 0; o, budget = o.self.storage().shape.prototype, budget-1 {
		storage := o.self.storage()
		for i, v := range storage.slots()[:min(len(storage.slots()), budget)] {
			if p := v.property(); v == s.function.unboxed() || p != nil && (p.getterFunc == s.function || p.setterFunc == s.function) {
				if key := storage.shape.key(int32(i)); key.symbol == nil {
					return traceName(stringValueFromRaw(key.name)).String()
				}
			}
		}
		budget -= len(storage.slots())
	}
	return ""
}

// v8Offset is where V8 puts a frame: for a call, at the name that is called rather than the parenthesis.
func (f *StackFrame) v8Offset() int {
	const longestName = 256
	offset, source := f.prg.sourceOffset(f.pc), f.prg.src.Source()
	if offset >= len(source) || source[offset] != '(' || f.prg.code[f.pc].Op != bytecode.Call && f.prg.code[f.pc].Op != bytecode.New {
		return offset
	}
	from := max(offset-longestName, 0)
	before := strings.TrimRight(source[from:offset], " \t")
	if name := strings.TrimRightFunc(before, isNameRune); len(name) < len(before) {
		return from + len(name)
	}
	return offset
}

func (s *callSite) position() file.Position { return s.prg.src.Position(s.v8Offset()) }

// scriptName is the name that a source gives itself, or else its file's. Eval code has no file.
func (f *StackFrame) scriptName() string {
	if url := f.prg.src.SourceURL(); url != "" || f.prg.evalCaller != nil {
		return url
	}
	return f.prg.src.Position(f.v8Offset()).Filename
}

// evalOrigin says where eval code was made, through a few levels of eval.
func evalOrigin(p *Program, levels int) string {
	caller := p.evalCaller
	if url := p.src.SourceURL(); url != "" {
		return url
	}
	origin := "eval at " + cmp.Or(caller.funcName.String(), "<anonymous>")
	switch {
	case caller.prg == nil || levels == 0:
		return origin
	case caller.prg.evalCaller != nil:
		return origin + " (" + evalOrigin(caller.prg, levels-1) + ")"
	}
	at := caller.prg.src.Position(caller.v8Offset())
	return fmt.Sprintf("%s (%s:%d:%d)", origin, cmp.Or(caller.scriptName(), "<anonymous>"), at.Line, at.Column)
}

const evalOriginLevels = 4

func (s *callSite) location() string {
	if s.prg == nil {
		return "<anonymous>"
	}
	name, at := s.scriptName(), s.position()
	if name == "" && s.isEval() {
		name = evalOrigin(s.prg, evalOriginLevels) + ", <anonymous>"
	}
	return fmt.Sprintf("%s:%d:%d", cmp.Or(name, "<anonymous>"), at.Line, at.Column)
}

// String is the site's line in a trace, such as "Object.f [as g] (main.js:3:7)".
func (s *callSite) String() string {
	name := s.functionName()
	switch {
	case s.constructs:
		name = "new " + cmp.Or(name, "<anonymous>")
	case s.isMethodCall():
		method := s.methodName()
		if name = cmp.Or(name, method, "<anonymous>"); method != "" && name != method && !strings.HasSuffix(name, " "+method) {
			name += " [as " + method + "]"
		}
		if own := s.functionName(); strings.TrimFunc(own, isNameRune) == "" && !strings.ContainsAny(own, " .") {
			name = s.typeName() + "." + name
		}
	}
	text := s.location()
	if name != "" {
		text = name + " (" + text + ")"
	}
	if s.awaits {
		return "async " + text
	}
	return text
}

// callSiteObject is a callSite in the hands of Error.prepareStackTrace.
type callSiteObject struct {
	baseObject
	site callSite
	// hidden is set for a built-in, and from the first strict function outwards.
	hidden bool
}

func (r *Runtime) newCallSites(t trace) *Object {
	list, hidden := make([]Value, len(t.frames)), false
	for i := range list {
		site := t.site(i)
		o := &callSiteObject{site: site}
		hidden = hidden || site.prg != nil && site.isStrict()
		o.hidden = hidden || site.isStrict()
		list[i] = r.initOrdinary(o, &o.baseObject, r.callSitePrototype())
	}
	return r.newArrayValues(list)
}

func (r *Runtime) callSitePrototype() *Object {
	return r.intrinsic("CallSite.prototype", func(r *Runtime, o *Object) {
		m := newMembers(o, r.global.ObjectPrototype)
		m.value("constructor", constructorMembers(&Object{runtime: r}, "CallSite", 0, func() *Object { return o }, func([]Value, *Object) *Object {
			panic(r.NewTypeError("CallSite is not a constructor"))
		}).Object)
		method := func(name unistring.String, read func(*callSiteObject) Value) {
			m.method(name, 0, func(call FunctionCall) Value {
				return nilSafe(read(requireSlots[*callSiteObject](r, call.This, "CallSite."+name.String())))
			})
		}
		text := func(name unistring.String, absent Value, read func(*callSite) string) {
			method(name, func(o *callSiteObject) Value {
				if text := read(&o.site); text != "" {
					return newStringValue(text)
				}
				return absent
			})
		}
		number := func(name unistring.String, read func(*callSite) int) {
			method(name, func(o *callSiteObject) Value {
				if o.site.prg == nil {
					return _null
				}
				return intToValue(int64(read(&o.site)))
			})
		}
		flag := func(name unistring.String, read func(*callSite) bool) {
			method(name, func(o *callSiteObject) Value { return valueBool(read(&o.site)) })
		}
		enclosing := func(s *callSite) file.Position { return s.prg.src.Position(int(s.prg.function.Start)) }

		number("getColumnNumber", func(s *callSite) int { return s.position().Column })
		number("getLineNumber", func(s *callSite) int { return s.position().Line })
		number("getEnclosingColumnNumber", func(s *callSite) int { return enclosing(s).Column })
		number("getEnclosingLineNumber", func(s *callSite) int { return enclosing(s).Line })
		number("getPosition", func(s *callSite) int { return s.prg.src.Units(s.v8Offset()) })
		text("getFunctionName", _null, (*callSite).functionName)
		text("getMethodName", _null, (*callSite).methodName)
		text("getTypeName", _null, (*callSite).typeName)
		text("toString", nil, (*callSite).String)
		text("getEvalOrigin", _undefined, func(s *callSite) string {
			if !s.isEval() {
				return ""
			}
			return evalOrigin(s.prg, evalOriginLevels)
		})
		fileName := func(name unistring.String, read func(*callSite) string) {
			method(name, func(o *callSiteObject) Value {
				if o.site.prg == nil {
					return _null
				}
				if text := read(&o.site); text != "" || !o.site.isEval() {
					return newStringValue(text)
				}
				return _undefined
			})
		}
		fileName("getScriptNameOrSourceURL", (*callSite).scriptName)
		fileName("getFileName", func(s *callSite) string {
			if s.isEval() {
				return ""
			}
			return s.position().Filename
		})
		fileName("getScriptHash", func(s *callSite) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(s.prg.src.Source()))) })
		method("getFunction", func(o *callSiteObject) Value {
			if o.hidden || o.site.function == nil {
				return _undefined
			}
			return o.site.function
		})
		method("getThis", func(o *callSiteObject) Value {
			if o.hidden || o.site.this == nil {
				return _undefined
			}
			return r.sloppyThis(o.site.this)
		})
		method("getPromiseIndex", func(*callSiteObject) Value { return _null })
		flag("isAsync", func(s *callSite) bool { return s.awaits })
		flag("isConstructor", func(s *callSite) bool { return s.constructs })
		flag("isEval", (*callSite).isEval)
		flag("isToplevel", (*callSite).isTopLevel)
		// V8 no longer has native frames in this sense, and no frame here stands for Promise.all.
		flag("isNative", func(*callSite) bool { return false })
		flag("isPromiseAll", func(*callSite) bool { return false })
	})
}
