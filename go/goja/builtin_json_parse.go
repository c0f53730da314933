package goja

import (
	"strconv"
	"unicode/utf8"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

// jsonParseRecord is a https://tc39.es/ecma262/#sec-json-parse-record: a value as parsed, and where its text is.
type jsonParseRecord struct {
	value      Value
	start, end int
	children   map[jsonKey]*jsonParseRecord
}

// jsonKey is an index into an array or a name in an object.
type jsonKey struct {
	index int64
	name  unistring.String
}

// child returns a new record under key, or nil if no records are kept.
func (p *jsonParseRecord) child(key jsonKey) *jsonParseRecord {
	if p == nil {
		return nil
	}
	if p.children == nil {
		p.children = map[jsonKey]*jsonParseRecord{}
	}
	child := &jsonParseRecord{}
	p.children[key] = child
	return child
}

// jsonParser reads ASCII or UTF-16 text in place.
type jsonParser[T byte | uint16] struct {
	runtime *Runtime
	text    []T
	at      int
	// keys and elements hold the contents so far of every object and array that is open.
	keys     []unistring.String
	elements []Value
	// names lets objects with the same property names share the strings.
	names [64]string
}

// parseJSONText implements https://tc39.es/ecma262/#sec-ParseJSON. It fills in record unless that is nil.
func (r *Runtime) parseJSONText(text String, record *jsonParseRecord) Value {
	ascii, wide := devirtualizeString(text)
	if wide != nil {
		return (&jsonParser[uint16]{runtime: r, text: wide[1:]}).document(record)
	}
	return (&jsonParser[byte]{runtime: r, text: unsafe.Slice(unsafe.StringData(string(ascii)), len(ascii))}).document(record)
}

func isJSONSpace(c uint16) bool {
	return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t')
}

func (p *jsonParser[T]) document(record *jsonParseRecord) Value {
	v := p.value(record)
	if p.skipSpace(); p.at < len(p.text) {
		p.failAt("Unexpected non-whitespace character after JSON")
	}
	return v
}

// peek returns the next character, or 0, which is valid nowhere, at the end.
func (p *jsonParser[T]) peek() T {
	if p.at < len(p.text) {
		return p.text[p.at]
	}
	return 0
}

// skipSpace returns the character after the space.
func (p *jsonParser[T]) skipSpace() T {
	for text := p.text; p.at < len(text); p.at++ {
		if c := text[p.at]; !isJSONSpace(uint16(c)) {
			return c
		}
	}
	return 0
}

// accept steps over space, and then over c if it is next.
func (p *jsonParser[T]) accept(c T) bool {
	if p.skipSpace() != c {
		return false
	}
	p.at++
	return true
}

func (p *jsonParser[T]) expect(c T, otherwise string) {
	if !p.accept(c) {
		p.fail(otherwise)
	}
}

func (p *jsonParser[T]) value(record *jsonParseRecord) (v Value) {
	p.runtime.vm.checkInterrupt()
	c := p.skipSpace()
	start := p.at
	switch c {
	case '{':
		v = p.object(record)
	case '[':
		v = p.array(record)
	case '"':
		p.at++
		v = p.stringValue()
	case 't':
		v = p.literal("true", valueTrue)
	case 'f':
		v = p.literal("false", valueFalse)
	case 'n':
		v = p.literal("null", _null)
	default:
		if c != '-' && c-'0' >= 10 {
			p.unexpected()
		}
		v = p.number()
	}
	if record != nil {
		record.value, record.start, record.end = v, start, p.at
	}
	return v
}

func (p *jsonParser[T]) literal(word string, v Value) Value {
	for i := range len(word) {
		if p.peek() != T(word[i]) {
			p.unexpected()
		}
		p.at++
	}
	return v
}

func (p *jsonParser[T]) object(record *jsonParseRecord) Value {
	p.at++
	p.runtime.vm.descend()
	r, first, firstKey := p.runtime, len(p.elements), len(p.keys)
	if !p.accept('}') {
		for more := true; more; more = p.accept(',') {
			if len(p.keys) == firstKey {
				p.expect('"', "Expected property name or '}'")
			} else {
				p.expect('"', "Expected double-quoted property name")
			}
			name := p.name()
			p.expect(':', "Expected ':' after property name")
			v := p.value(record.child(jsonKey{name: name}))
			p.keys, p.elements = append(p.keys, name), r.appendValue(p.elements, v)
		}
		p.expect('}', "Expected ',' or '}' after property value")
	}
	r.vm.ascend()
	o := r.newPlainObject(r.global.ObjectPrototype, len(p.elements)-first)
	for i, name := range p.keys[firstKey:] {
		r.vm.checkInterrupt()
		o._put(name, p.elements[first+i])
	}
	p.keys, p.elements = p.keys[:firstKey], p.elements[:first]
	return o.val
}

func (p *jsonParser[T]) array(record *jsonParseRecord) Value {
	p.at++
	p.runtime.vm.descend()
	r, first := p.runtime, len(p.elements)
	if !p.accept(']') {
		for more := true; more; more = p.accept(',') {
			v := p.value(record.child(jsonKey{index: int64(len(p.elements) - first)}))
			p.elements = r.appendValue(p.elements, v)
		}
		p.expect(']', "Expected ',' or ']' after array element")
	}
	p.runtime.vm.ascend()
	values := r.makeValues(int64(len(p.elements) - first))
	copy(values, p.elements[first:])
	p.elements = p.elements[:first]
	return r.newArrayValues(values)
}

// digits steps over one digit or more, and returns their value modulo 2**64.
func (p *jsonParser[T]) digits(otherwise string) (n int64) {
	start := p.at
	for c := p.peek(); c >= '0' && c <= '9'; c = p.peek() {
		n = n*10 + int64(c-'0')
		p.at++
	}
	if p.at == start {
		p.fail(otherwise)
	}
	return n
}

func (p *jsonParser[T]) number() Value {
	const exactDigits = 15
	start, negative := p.at, p.peek() == '-'
	if negative {
		p.at++
	}
	var n int64
	if p.peek() == '0' {
		if p.at++; p.peek()-'0' < 10 {
			p.unexpected()
		}
	} else {
		n = p.digits("No number after minus sign")
	}
	integerEnd := p.at
	if p.peek() == '.' {
		p.at++
		p.digits("Unterminated fractional number")
	}
	if c := p.peek(); c == 'e' || c == 'E' {
		p.at++
		if c := p.peek(); c == '+' || c == '-' {
			p.at++
		}
		p.digits("Exponent part is missing a number")
	}
	switch {
	case p.at > integerEnd || p.at-start > exactDigits:
		// The syntax is checked, and the one other error comes with the right infinity.
		f, _ := strconv.ParseFloat(narrowed(p.text[start:p.at]), 64)
		return floatToValue(f)
	case !negative:
		return intToValue(n)
	}
	return floatToValue(-float64(n))
}

// narrowed copies text that is all ASCII into a string, which then does not keep the whole document alive.
func narrowed[T byte | uint16](text []T) string {
	if unsafe.Sizeof(text[0]) == 1 {
		return string(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(text))), len(text)))
	}
	bytes := make([]byte, len(text))
	for i, c := range text {
		bytes[i] = byte(c)
	}
	return unsafe.String(unsafe.SliceData(bytes), len(bytes))
}

// plainString steps over the rest of a string and returns it, if it is ASCII with no escapes.
func (p *jsonParser[T]) plainString() ([]T, bool) {
	rest := p.text[p.at:]
	for i, c := range rest {
		if c == '"' {
			p.at += i + 1
			return rest[:i], true
		}
		if c < ' ' || c == '\\' || c >= utf8.RuneSelf {
			break
		}
	}
	return nil, false
}

func (p *jsonParser[T]) stringValue() String {
	if plain, ok := p.plainString(); ok {
		p.runtime.reserveMemory(int64(len(plain)))
		return asciiString(narrowed(plain))
	}
	return p.escapedString()
}

func (p *jsonParser[T]) name() unistring.String {
	plain, ok := p.plainString()
	if !ok {
		return p.escapedString().string()
	}
	var hash uint
	for _, c := range plain {
		hash = hash*31 + uint(c)
	}
	cached := &p.names[hash%uint(len(p.names))]
	same := len(*cached) == len(plain)
	for i := 0; same && i < len(plain); i++ {
		same = T((*cached)[i]) == plain[i]
	}
	if !same {
		*cached = narrowed(plain)
	}
	return unistring.String(*cached)
}

func (p *jsonParser[T]) escapedString() String {
	end := p.at
	for end < len(p.text) && p.text[end] != '"' {
		if p.text[end] == '\\' {
			end++
		}
		end++
	}
	p.runtime.reserveMemory(2 * int64(end-p.at))
	units := append(make([]uint16, 0, 1+end-p.at), unistring.BOM)
	var allBits uint16
	for c := p.peek(); c != '"'; c = p.peek() {
		p.runtime.vm.checkInterrupt()
		if p.at == len(p.text) {
			p.fail("Unterminated string")
		} else if c < ' ' {
			p.fail("Bad control character in string literal")
		}
		p.at++
		unit := uint16(c)
		if c == '\\' {
			unit = p.escape()
		}
		units, allBits = append(units, unit), allBits|unit
	}
	p.at++
	if allBits < utf8.RuneSelf {
		return asciiString(narrowed(units[1:]))
	}
	return unicodeString(units)
}

// escape reads what follows a backslash.
func (p *jsonParser[T]) escape() (unit uint16) {
	switch c := p.peek(); c {
	case '"', '\\', '/':
		unit = uint16(c)
	case 'b':
		unit = '\b'
	case 'f':
		unit = '\f'
	case 'n':
		unit = '\n'
	case 'r':
		unit = '\r'
	case 't':
		unit = '\t'
	case 'u':
		for range 4 {
			p.at++
			digit := digitVal(byte(p.peek()))
			if digit >= 16 || p.peek() >= utf8.RuneSelf {
				p.fail("Bad Unicode escape")
			}
			unit = unit<<4 | uint16(digit)
		}
	default:
		if p.at == len(p.text) {
			p.unexpected()
		}
		p.fail("Bad escaped character")
	}
	p.at++
	return unit
}
