package goja

import (
	"cmp"
	"strings"

	"github.com/dop251/goja/unistring"
)

// What is here looks at values without running script, which could observe that, or throw.

// peekSlot returns the value in a slot, or nil if there is none or it takes a getter.
func peekSlot(o *baseObject, i int32) Value {
	if i < 0 || o.slotAt(i).property() == unwrittenStack {
		return nil
	}
	if v := o.held(i); v.isPlain() {
		return v.box()
	}
	return nil
}

// peekProperty returns the value of a data property that o has or inherits from a near, ordinary prototype, or nil.
func peekProperty(o *Object, name unistring.String) Value {
	const mostPrototypes = 32
	for range mostPrototypes {
		if o == nil || o.self.storage() == nil {
			break
		}
		storage := o.self.storage()
		if i := storage.live(storage.shape.findName(name)); i >= 0 {
			return peekSlot(storage, i)
		}
		o = storage.shape.prototype
	}
	return nil
}

// peekText returns the start of a property that is a string, or "".
func peekText(o *Object, name unistring.String) string {
	if text, ok := peekProperty(o, name).(String); ok {
		return traceName(text).String()
	}
	return ""
}

func peekConstructorName(o *Object) string {
	constructor, _ := peekProperty(o, "constructor").(*Object)
	return peekText(constructor, "name")
}

// peekHeading is Error.prototype.toString for the name and message that are plain strings.
func peekHeading(o *Object) String {
	name, ok := peekProperty(o, "name").(String)
	if !ok {
		name = stringError
	}
	switch message, ok := peekProperty(o, "message").(String); {
	case !ok || message.Length() == 0:
		return name
	case name.Length() == 0:
		return message
	default:
		return o.runtime.concat(name.Concat(asciiString(": ")), message)
	}
}

// describeValue names a value in an error message.
func describeValue(v Value) string {
	switch v := v.(type) {
	case *Object:
		return v.runtime.describe(v)
	case *Symbol:
		if !v.private {
			return v.descriptiveString().String()
		}
	case String:
		return traceName(v).String()
	}
	return nilSafe(v).String()
}

// describe names an object in an error message. A shared dynamic object has no runtime, so r may be nil.
func (r *Runtime) describe(o *Object) string {
	if r != nil && r.vm.v8Errors {
		switch self := o.self.(type) {
		case *scriptFunction:
			return shorten(self.code.program.function.Source)
		case *nativeFuncObject, *boundFuncObject:
			return "function " + nativeName(o).String() + "() { [native code] }"
		case *errorObject:
			return traceName(peekHeading(o)).String()
		case *proxyObject:
			return "#<Object>"
		case *arrayObject, *sparseArrayObject:
		default:
			if name := peekConstructorName(o); name != "" {
				return "#<" + name + ">"
			}
		}
	}
	return "[object " + cmp.Or(o.self.className(), classObject).String() + "]"
}

func shorten(source string) string {
	const longest, kept = 128, 111
	if len(source) > longest {
		source = source[:kept] + "...<omitted>..." + source[len(source)-2:]
	}
	return strings.ToValidUTF8(source, "\uFFFD")
}

// describeTyped names a value after its type, as V8 does where it has no source text: number 1.
func describeTyped(v Value) string {
	switch v := nilSafe(v).(type) {
	case valueNull:
		return "object null"
	case String:
		return `string "` + describeValue(v) + `"`
	case valueInt, valueFloat, valueBool:
		return typeOf(v) + " " + v.String()
	default:
		return typeOf(v)
	}
}
