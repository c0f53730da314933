package goja

import (
	"math"
	"strings"

	"github.com/dop251/goja/unistring"
)

// nameTable interns the keys of an agent's shared layouts and caches. It has no lock, and its hash has a random seed,
// so no tenant can slow another. A dictionary keeps its own keys, which may be data without end.
//
// The table forgets its names when it is full. Equal names may then be different entries, which costs a cache a miss.
type nameTable struct {
	names  map[unistring.String]*internedName
	lastID uint32
}

type internedName struct {
	// text is a copy, so that it does not keep alive a larger string that the name was part of.
	text unistring.String
	// value is what scripts get for the key, so that they pass it back at the same address.
	value String
	// id is never given twice. It is 0 once the numbers have run out.
	id uint32
}

const (
	mostInternedNames = 1 << 14
	// highestNameID leaves room for a cache to add what else it tells apart.
	highestNameID = math.MaxUint32 >> 4
)

// intern must not be given a long name.
func (t *nameTable) intern(text unistring.String) *internedName {
	if name := t.names[text]; name != nil {
		return name
	}
	if t.names == nil || len(t.names) == mostInternedNames {
		t.names = map[unistring.String]*internedName{}
	}
	name := &internedName{text: unistring.String(strings.Clone(string(text)))}
	if t.lastID < highestNameID {
		t.lastID++
		name.id = t.lastID
	}
	t.names[name.text] = name
	return name
}

// valueOf returns the one string that stands for a name.
func (t *nameTable) valueOf(text unistring.String) String {
	name := t.intern(text)
	if name.value == nil {
		name.value = stringValueFromRaw(name.text)
	}
	return name.value
}
