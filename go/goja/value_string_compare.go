package goja

import (
	"cmp"
	"strings"
)

// Strings of any two kinds are compared in place. A long part of a string is not copied to be compared.

func equalStrings(s String, other Value) bool {
	t, ok := other.(String)
	if !ok {
		return false
	}
	if imported, ok := s.(*importedString); ok {
		// Go text need not be scanned to be found equal to the same bytes.
		switch t := t.(type) {
		case asciiString:
			return imported.s == string(t)
		case *importedString:
			if imported.s == t.s {
				return true
			}
		}
	}
	length, wide := measure(s)
	otherLength, otherWide := measure(t)
	return length == otherLength && wide == otherWide && (wordsOf(s) == wordsOf(t) || unitsOf(s).hasAt(unitsOf(t), 0))
}

// looselyEqualsString implements https://tc39.es/ecma262/#sec-islooselyequal for a string.
func looselyEqualsString(s String, other Value) bool {
	switch other := toPrimitive(other).(type) {
	case String:
		return equalStrings(s, other)
	case valueInt, valueFloat, valueBool:
		return s.ToFloat() == other.ToFloat()
	case *valueBigInt:
		return orderBigInt(other, s) == 0
	}
	return false
}

func compareStrings(s, other String) int {
	a, b := unitsOf(s), unitsOf(other)
	switch {
	case a.wide == nil && b.wide == nil:
		return strings.Compare(a.ascii, b.ascii)
	case a.wide == nil:
		return compareUnits(bytesOfText(a.ascii), b.wide)
	case b.wide == nil:
		return compareUnits(a.wide, bytesOfText(b.ascii))
	}
	return compareUnits(a.wide, b.wide)
}

func compareUnits[A, B byte | uint16](a []A, b []B) int {
	for i := range min(len(a), len(b)) {
		if x, y := uint16(a[i]), uint16(b[i]); x != y {
			return cmp.Compare(x, y)
		}
	}
	return cmp.Compare(len(a), len(b))
}

//goja:replace
func (s asciiString) StrictEquals(other Value) bool {
	switch t := other.(type) {
	case asciiString:
		return s == t
	case *importedString:
		return string(s) == t.s
	case *concatString:
		return !t.wide && int(t.length) == len(s) && t.units().ascii == string(s)
	}
	return false
}

//goja:replace
func (s asciiString) Equals(other Value) bool { return looselyEqualsString(s, other) }

//goja:replace
func (s asciiString) CompareTo(other String) int { return compareStrings(s, other) }

//goja:drop unicodeString.equals unicodeString.compareToAscii

//goja:replace
func (s unicodeString) StrictEquals(other Value) bool { return equalStrings(s, other) }

//goja:replace
func (s unicodeString) Equals(other Value) bool { return looselyEqualsString(s, other) }

//goja:replace
func (s unicodeString) CompareTo(other String) int { return compareStrings(s, other) }

//goja:replace
func (i *importedString) StrictEquals(other Value) bool { return equalStrings(i, other) }

//goja:replace
func (i *importedString) Equals(other Value) bool { return looselyEqualsString(i, other) }

//goja:replace
func (s *concatString) StrictEquals(other Value) bool { return equalStrings(s, other) }

//goja:replace
func (s *concatString) SameAs(other Value) bool { return equalStrings(s, other) }

//goja:replace
func (s *concatString) Equals(other Value) bool { return looselyEqualsString(s, other) }

//goja:replace
func (s *concatString) CompareTo(other String) int { return compareStrings(s, other) }

//goja:replace
func (s *concatString) ToBoolean() bool { return s.length > 0 }
