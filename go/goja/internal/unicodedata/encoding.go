package unicodedata

import (
	"slices"
	"strings"
)

// An entry is a named, encoded table. Lists of entries are sorted by name.
type entry struct{ name, data string }

func find(entries []entry, name string) (data string, ok bool) {
	i, ok := slices.BinarySearchFunc(entries, name, func(e entry, name string) int { return strings.Compare(e.name, name) })
	if !ok {
		return "", false
	}
	return entries[i].data, true
}

// A reader decodes the numbers that tools/unicodegen writes.
type reader string

func (r *reader) number() rune {
	var bits rune
	for shift := 0; ; shift += 5 {
		c := rune((*r)[0])
		*r = (*r)[1:]
		if c < '^' {
			bits |= (c - '0') << shift
			return bits>>1 ^ -(bits & 1)
		}
		bits |= (c - '^') << shift
	}
}

func (r *reader) appendList(list []rune, previous rune) []rune {
	for range r.number() {
		previous += r.number()
		list = append(list, previous)
	}
	return list
}

func decodeSet(data string) Set {
	s := make(Set, 0, len(data))
	var bound rune
	for r := reader(data); r != ""; {
		bound += r.number()
		s = append(s, bound)
	}
	return s
}

const (
	pageSize   = 128
	lengthBits = 5 // the longest value, a decomposition, has 18 code points
)

// A Mapping takes some code points to one or more others.
type Mapping struct {
	keys   []rune
	pages  []*[pageSize]uint32 // an offset into values, then lengthBits of length
	values []rune
}

func decodeMapping(data string) *Mapping {
	m := new(Mapping)
	var key rune
	for r := reader(data); r != ""; {
		key += r.number()
		m.keys = append(m.keys, key)
		page := int(key / pageSize)
		if page >= len(m.pages) {
			m.pages = append(m.pages, make([]*[pageSize]uint32, page+1-len(m.pages))...)
			m.pages[page] = new([pageSize]uint32)
		}
		offset := len(m.values)
		m.values = r.appendList(m.values, key)
		m.pages[page][key%pageSize] = uint32(offset<<lengthBits | (len(m.values) - offset))
	}
	return m
}

// Keys returns the code points that have a value, in ascending order. The caller must not modify them.
func (m *Mapping) Keys() []rune { return m.keys }

// Get returns the value for r, which is empty if there is none. The caller must not modify it.
func (m *Mapping) Get(r rune) []rune {
	page := uint(r) / pageSize
	if page >= uint(len(m.pages)) || m.pages[page] == nil {
		return nil
	}
	place := m.pages[page][uint(r)%pageSize]
	return m.values[place>>lengthBits:][:place&(1<<lengthBits-1)]
}
