package goja

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"github.com/dop251/goja/ftoa"
	"github.com/dop251/goja/internal/wtf8"
)

// jsonSerializer is a https://tc39.es/ecma262/#sec-json-serialization-record.
type jsonSerializer struct {
	runtime  *Runtime
	replacer func(FunctionCall) Value
	// names is the replacer's list of properties, or nil.
	names []Value
	gap   string
	open  []*Object
	// keys holds the names of the open plain objects.
	keys []Value

	// out is WTF-8, and is ASCII unless wide is set.
	out  []byte
	wide bool
}

// jsonStringify implements https://tc39.es/ecma262/#sec-json.stringify.
func (r *Runtime) jsonStringify(call FunctionCall) Value {
	s := jsonSerializer{runtime: r}
	if replacer, ok := call.Argument(1).(*Object); ok {
		if s.replacer, ok = replacer.self.assertCallable(); !ok && isArray(replacer) {
			s.names = r.jsonPropertyList(replacer)
		}
	}
	s.gap = s.encode(jsonGap(call.Argument(2)))
	switch {
	case !s.serialize(call.Argument(0)):
		return _undefined
	case s.wide:
		r.reserveMemory(2 * int64(len(s.out)))
		text := stringValueFromRaw(wtf8.Decode(unsafe.String(&s.out[0], len(s.out))))
		toStringLen(text.Length())
		return text
	}
	return asciiString(unsafe.String(unsafe.SliceData(s.out), len(s.out)))
}

// MarshalJSON returns what JSON.stringify gives for the object, or null where that is undefined.
// It implements json.Marshaler, so an Object can be marshalled without calling Export.
//
//goja:replace
func (o *Object) MarshalJSON() ([]byte, error) {
	s := jsonSerializer{runtime: o.runtime}
	if s.runtime == nil {
		s.runtime = New()
	}
	if err := s.runtime.try(func() {
		if !s.serialize(o) {
			s.write("null")
		}
	}); err != nil {
		return nil, err
	}
	return s.out, nil
}

func (r *Runtime) jsonPropertyList(replacer *Object) []Value {
	names, seen := []Value{}, map[jsonKey]bool{}
	for i := range LengthOfArrayLike(replacer) {
		r.vm.checkInterrupt()
		v := GetKey(replacer, valueInt(i))
		if primitive := PrimitiveValue(v); !IsNumber(primitive) && !IsString(primitive) {
			continue
		}
		name := v.toString()
		if key := (jsonKey{name: name.string()}); !seen[key] {
			seen[key], names = true, append(names, name)
		}
	}
	return names
}

func jsonGap(space Value) String {
	const longest = 10
	switch primitive := PrimitiveValue(space); {
	case IsNumber(primitive):
		return asciiString(strings.Repeat(" ", int(min(max(space.ToInteger(), 0), longest))))
	case IsString(primitive):
		gap := space.toString()
		return gap.Substring(0, min(gap.Length(), longest))
	}
	return stringEmpty
}

// serialize writes a whole document, and returns false if v has no JSON form.
func (s *jsonSerializer) serialize(v Value) bool {
	var holder *Object
	if s.replacer != nil {
		holder = s.runtime.NewObject()
		createDataPropertyOrThrow(holder, stringEmpty, v)
	}
	if v = s.prepare(holder, stringEmpty, v); v != nil {
		s.value(v)
	}
	return v != nil
}

// prepare takes the steps of https://tc39.es/ecma262/#sec-serializejsonproperty that choose what to
// write for a property whose value is v. It returns nil if the property is left out.
func (s *jsonSerializer) prepare(holder *Object, key, v Value) Value {
	s.runtime.vm.checkInterrupt()
	switch v.(type) {
	case *Object, *valueBigInt:
		if toJSON, ok := assertCallable(s.runtime.getVStr(v, "toJSON")); ok {
			v = toJSON(FunctionCall{This: v, Arguments: []Value{key.toString()}})
		}
	}
	if s.replacer != nil {
		v = s.replacer(FunctionCall{This: holder, Arguments: []Value{key.toString(), nilSafe(v)}})
	}
	if o, ok := v.(*Object); ok {
		v = s.unwrap(o)
	}
	switch v := v.(type) {
	case valueUndefined, *Symbol:
		return nil
	case *Object:
		if _, callable := v.self.assertCallable(); callable {
			return nil
		}
	}
	return v
}

// unwrap returns the value that a wrapper of a primitive or of a Go value stands for.
func (s *jsonSerializer) unwrap(o *Object) Value {
	if wrapped, ok := o.self.(*objectGoReflect); ok {
		if wrapped.toJson != nil {
			return s.runtime.ToValue(wrapped.toJson())
		}
		if marshaler, ok := wrapped.origValue.Interface().(json.Marshaler); ok {
			text, err := marshaler.MarshalJSON()
			if err != nil {
				panic(s.runtime.NewGoError(err))
			}
			raw := &rawJSONObject{text: newStringValue(string(text))}
			return s.runtime.initOrdinary(raw, &raw.baseObject, nil)
		}
		if wrapped.exportType() == typeBigInt {
			return o.ordinaryToPrimitiveNumber()
		}
		switch wrapped.className() {
		case classNumber:
			return o.ordinaryToPrimitiveNumber()
		case classString:
			return o.ordinaryToPrimitiveString()
		case classBoolean:
			return valueBool(o.ToInteger() != 0)
		}
		return o
	}
	switch primitive := PrimitiveValue(o).(type) {
	case valueInt, valueFloat:
		return o.ToNumber()
	case String:
		return o.toString()
	case valueBool, *valueBigInt:
		return primitive
	}
	return o
}

// room makes space for n more bytes.
func (s *jsonSerializer) room(n int) {
	if n > cap(s.out)-len(s.out) {
		s.grow(n)
	}
}

func (s *jsonSerializer) grow(n int) {
	needed := int64(len(s.out)) + int64(n)
	most := int64(MaxStringLength)
	if s.wide {
		most *= 3 // bytes for each code unit
	}
	if needed > most {
		panic(rangeError("Invalid string length"))
	}
	s.out = s.runtime.copyOfBytes(s.out, max(needed, min(2*int64(cap(s.out))+64, most)))[:len(s.out)]
}

func (s *jsonSerializer) write(text string) {
	s.room(len(text))
	s.out = append(s.out, text...)
}

func (s *jsonSerializer) writeByte(c byte) {
	s.room(1)
	s.out = append(s.out, c)
}

// encode returns text in the form that out has.
func (s *jsonSerializer) encode(text String) string {
	ascii, wide := devirtualizeString(text)
	if wide == nil {
		return string(ascii)
	}
	s.wide = true
	return wtf8.Encode(wide.string())
}

func (s *jsonSerializer) value(v Value) {
	const longestNumber = 32
	switch v := v.(type) {
	case valueInt:
		s.room(longestNumber)
		s.out = strconv.AppendInt(s.out, int64(v), 10)
	case valueFloat:
		if f := float64(v); math.IsNaN(f) || math.IsInf(f, 0) {
			s.write("null")
		} else {
			s.room(longestNumber)
			s.out = appendNumber(s.out, f)
		}
	case valueBool, valueNull:
		s.write(v.String())
	case *Object:
		if raw, ok := v.self.(*rawJSONObject); ok {
			s.write(s.encode(raw.text))
		} else {
			s.container(v)
		}
	case String:
		s.quote(v)
	default:
		panic(s.runtime.NewTypeError("Do not know how to serialize a BigInt"))
	}
}

// appendNumber appends https://tc39.es/ecma262/#sec-numeric-types-number-tostring of a finite number.
func appendNumber(dst []byte, f float64) []byte {
	if magnitude := math.Abs(f); magnitude >= 1e-6 && magnitude < 1e21 {
		return strconv.AppendFloat(dst, f, 'f', -1, 64)
	}
	return append(dst, ftoa.FToStr(f, ftoa.ModeStandard, 0, nil)...)
}

func (s *jsonSerializer) container(o *Object) {
	// Two wrappers of one Go value are the same object without being the same pointer.
	isWrapper := true
	switch o.self.(type) {
	case *baseObject, *arrayObject:
		isWrapper = false
	}
	for _, outer := range s.open {
		if outer == o || isWrapper && o.SameAs(outer) {
			panic(s.runtime.NewTypeError("Converting circular structure to JSON"))
		}
	}
	s.runtime.vm.descend()
	s.open = append(s.open, o)
	brackets, members := "{}", (*jsonSerializer).properties
	if isArray(o) {
		brackets, members = "[]", (*jsonSerializer).elements
	}
	s.writeByte(brackets[0])
	written := members(s, o)
	s.open = s.open[:len(s.open)-1]
	s.runtime.vm.ascend()
	if written {
		s.newLine()
	}
	s.writeByte(brackets[1])
}

func (s *jsonSerializer) newLine() {
	if s.gap != "" {
		s.writeByte('\n')
		for range s.open {
			s.write(s.gap)
		}
	}
}

func (s *jsonSerializer) startMember(afterAnother bool) {
	if afterAnother {
		s.writeByte(',')
	}
	s.newLine()
}

func (s *jsonSerializer) elements(array *Object) (written bool) {
	for i := range LengthOfArrayLike(array) {
		s.startMember(written)
		written = true
		if v := s.prepare(array, intToValue(i), array.self.getIdx(valueInt(i), nil)); v != nil {
			s.value(v)
		} else {
			s.write("null")
		}
	}
	return written
}

func (s *jsonSerializer) properties(o *Object) (written bool) {
	names := s.names
	if names == nil {
		outer := len(s.keys)
		if plain, ok := o.self.(*baseObject); ok {
			s.keys = plain.stringKeys(false, s.keys)
			names = s.keys[outer:]
		} else {
			names = o.self.stringKeys(false, nil)
		}
		defer func() { s.keys = s.keys[:outer] }()
	}
	for _, name := range names {
		v := s.prepare(o, name, o.self.getStr(name.string(), nil))
		if v == nil {
			continue
		}
		s.startMember(written)
		written = true
		s.quote(asString(name))
		s.writeByte(':')
		if s.gap != "" {
			s.writeByte(' ')
		}
		s.value(v)
	}
	return written
}

func needsJSONEscape(c uint16) bool {
	return c < ' ' || c == '"' || c == '\\'
}

// quote implements https://tc39.es/ecma262/#sec-quotejsonstring.
func (s *jsonSerializer) quote(text String) {
	s.writeByte('"')
	if ascii, wide := devirtualizeString(text); wide != nil {
		s.quoteUTF16(wide[1:])
	} else {
		start := 0
		for i := range len(ascii) {
			if c := uint16(ascii[i]); needsJSONEscape(c) {
				s.write(string(ascii[start:i]))
				s.escape(c)
				start = i + 1
			}
		}
		s.write(string(ascii[start:]))
	}
	s.writeByte('"')
}

func (s *jsonSerializer) quoteUTF16(units []uint16) {
	s.wide = true
	for i := 0; i < len(units); i++ {
		c := rune(units[i])
		if isUTF16FirstSurrogate(units[i]) && i+1 < len(units) && isUTF16SecondSurrogate(units[i+1]) {
			i++
			c = utf16.DecodeRune(c, rune(units[i]))
		} else if needsJSONEscape(units[i]) || utf16.IsSurrogate(c) {
			s.escape(units[i])
			continue
		}
		s.room(utf8.UTFMax)
		s.out = utf8.AppendRune(s.out, c)
	}
}

func (s *jsonSerializer) escape(c uint16) {
	const hex = "0123456789abcdef"
	const escaped, letters = "\"\\\b\f\n\r\t", `"\bfnrt`
	s.room(len(`\u0000`))
	if i := strings.IndexByte(escaped, byte(c)); i >= 0 && c < utf8.RuneSelf {
		s.out = append(s.out, '\\', letters[i])
	} else {
		s.out = append(s.out, '\\', 'u', hex[c>>12], hex[c>>8&15], hex[c>>4&15], hex[c&15])
	}
}
