package goja

import (
	"slices"
	"strings"

	"github.com/dop251/goja/internal/bytecode"
)

// These functions show what a value is and holds, as a console needs to, without running any script.

// KindOf names the internal slots of an object, which no script can forge. It returns "" for a primitive, and otherwise one of
// Arguments, Array, ArrayBuffer, AsyncFunction, AsyncGenerator, AsyncGeneratorFunction, BigInt, Boolean, Class, DataView, Date,
// Error, Function, Generator, GeneratorFunction, Map, MapIterator, Module, Number, Object, Promise, Proxy, RegExp, Set,
// SetIterator, SharedArrayBuffer, String, Symbol, TypedArray, WeakMap, WeakRef and WeakSet.
func KindOf(v Value) string {
	o, ok := v.(*Object)
	if !ok {
		return ""
	}
	switch self := o.self.(type) {
	case *baseObject:
		if self.class == classArguments {
			return "Arguments"
		}
		return "Object"
	case *proxyObject:
		return "Proxy"
	case *scriptFunction:
		return functionKindName(self.code.program.function)
	case *typedArrayObject:
		return "TypedArray"
	case *dataViewObject:
		return "DataView"
	case *arrayBufferObject:
		if self.shared != nil {
			return "SharedArrayBuffer"
		}
		return "ArrayBuffer"
	case *errorObject:
		return "Error"
	case *dateObject:
		return "Date"
	case *regexpObject:
		return "RegExp"
	case *Promise:
		return "Promise"
	case *mapObject:
		return "Map"
	case *setObject:
		return "Set"
	case *mapIterObject:
		return "MapIterator"
	case *setIterObject:
		return "SetIterator"
	case *weakMapObject:
		return "WeakMap"
	case *weakSetObject:
		return "WeakSet"
	case *weakRefObject:
		return "WeakRef"
	case *generatorObject:
		return "Generator"
	case *asyncGeneratorObject:
		return "AsyncGenerator"
	case *namespaceObject:
		return "Module"
	case *stringObject:
		return "String"
	case *primitiveValueObject:
		return primitiveKindName(self.pValue)
	}
	if _, ok := assertCallable(o); ok {
		return "Function"
	}
	if class := o.self.className(); class == classArray || class == classArguments {
		return class.String()
	}
	return "Object"
}

func functionKindName(code *bytecode.Function) string {
	switch {
	case code.Kind == bytecode.BaseClass || code.Kind == bytecode.DerivedClass:
		return "Class"
	case code.Async && code.Generator:
		return "AsyncGeneratorFunction"
	case code.Async:
		return "AsyncFunction"
	case code.Generator:
		return "GeneratorFunction"
	}
	return "Function"
}

func primitiveKindName(v Value) string {
	switch v.(type) {
	case valueBool:
		return "Boolean"
	case *valueBigInt:
		return "BigInt"
	case *Symbol:
		return "Symbol"
	}
	return "Number"
}

// PromiseOf returns the promise that a value is, or nil.
func PromiseOf(v Value) *Promise {
	if o, ok := v.(*Object); ok {
		promise, _ := o.self.(*Promise)
		return promise
	}
	return nil
}

// ProxyParts returns the target and the handler of a proxy, which are null once it is revoked.
func ProxyParts(v Value) (target, handler Value, ok bool) {
	o, ok := v.(*Object)
	if !ok {
		return nil, nil, false
	}
	proxy, ok := o.self.(*proxyObject)
	if !ok || proxy.target == nil {
		return _null, _null, ok
	}
	return proxy.target, proxy.handler.toObject(o.runtime), true
}

// PeekEntries returns what a Map or a Set holds, or what an iterator of one has yet to give, without advancing it.
// If paired is true, keys and values alternate.
func PeekEntries(o *Object) (items []Value, paired bool) {
	var iterator *orderedMapIter
	kind, isSet := iterationKindKeyValue, false
	switch self := o.self.(type) {
	case *mapObject:
		iterator = self.m.newIter()
	case *setObject:
		iterator, kind, isSet = self.m.newIter(), iterationKindKey, true
	case *mapIterObject:
		iterator, kind = self.iter, self.kind
	case *setIterObject:
		iterator, kind, isSet = self.iter, self.kind, true
	}
	if iterator != nil {
		ahead := *iterator
		for entry := ahead.next(); entry != nil; entry = ahead.next() {
			if kind != iterationKindValue {
				items = append(items, entry.key)
			}
			if kind != iterationKindKey && isSet {
				items = append(items, entry.key)
			} else if kind != iterationKindKey {
				items = append(items, entry.value)
			}
		}
	}
	return items, kind == iterationKindKeyValue
}

// NamedKeys lists the own keys of an object, strings and then symbols, but for array indices.
// Its cost does not grow with the length of an array. Unless all is true, it lists only those that are enumerable.
func NamedKeys(o *Object, all bool) []Value {
	var keys []Value
	switch self := o.self.(type) {
	case *typedArrayObject:
		keys = self.baseObject.stringKeys(all, nil)
	case *arrayObject:
		if all {
			keys = append(keys, asciiString("length"))
		}
		keys = self.baseObject.stringKeys(all, keys)
	default:
		keys = slices.DeleteFunc(self.stringKeys(all, nil), func(key Value) bool { return strToArrayIdx(key.string()) != 1<<32-1 })
	}
	return o.self.symbols(all, keys)
}

// SourceLine returns the line that the frame is running, cut in two at its position. It fails for a Go function.
func (f *StackFrame) SourceLine() (before, after string, ok bool) {
	if f.prg == nil || f.prg.src == nil {
		return "", "", false
	}
	source := f.prg.src.Source()
	at := min(max(f.prg.sourceOffset(f.pc), 0), len(source))
	before, after = source[strings.LastIndexAny(source[:at], "\r\n")+1:at], source[at:]
	if end := strings.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}
	return before, after, true
}

// formerPrototypes has the prototype of each instance of a class that has since been given null for one.
type formerPrototypes struct{ weakMap }

// noteFormerPrototype is for [[SetPrototypeOf]] to call before it takes an object's prototype away.
func (o *baseObject) noteFormerPrototype() {
	if r := o.val.runtime; r.vm.v8Errors && o.shape.prototype != nil && o.shape.prototype != r.global.ObjectPrototype {
		StateOf[formerPrototypes](r).set(o.val.getWeakMapRefs(true), o.shape.prototype)
	}
}

// FormerPrototype returns what an object without a prototype was an instance of, or undefined. It needs UseV8Errors.
func FormerPrototype(o *Object) Value {
	return nilSafe(StateOf[formerPrototypes](o.runtime).get(o.getWeakMapRefs(false)))
}
