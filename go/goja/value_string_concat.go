package goja

import (
	"math"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/dop251/goja/unistring"
)

//goja:drop concatThreshold concatString.load concatString.writeTo -- part of the concatString that we replace

// A concatString is a string made without copying. It is one of:
//
//   - a rope of two strings, which is copied into a buffer when it is first read;
//   - the start of such a buffer, where the first string to be appended to it is written in place,
//     so that s += x takes amortised constant time even if s is read in between;
//   - a long part of a string that is not ASCII.
//
// Like any string it can be shared between goroutines.
//
//goja:replace
type concatString struct {
	mu          sync.Mutex     // guards the fields below until state says that they are final
	left, right String         // a rope's halves; once stringBoxed, left is the equal asciiString or unicodeString
	data        unsafe.Pointer // once stringFlat, the first code unit
	room        int32          // once stringFlat, how many units are free after the last; if shared, where one is not ASCII

	length  int32
	state   atomic.Uint32
	appends uint16 // for a rope, how many appends in a row made it
	wide    bool   // the units are UTF-16, and not all ASCII
	shared  bool   // a part of another string, so the unit before data is not the mark that starts a unicodeString
}

// The bits of concatString.state, which are only ever set.
const (
	stringFlat     = 1 << iota
	stringBoxed    // implies stringFlat
	stringExtended // a longer string has taken over the free room, or the count of appends
)

const (
	// shortString is the length up to which copying is cheaper than a concatString.
	shortString = 48
	// fewAppends is how many it takes to suggest a loop that will go on appending.
	fewAppends = 8
)

func sharedString(units []uint16, beyondASCII int) String {
	s := &concatString{data: unsafe.Pointer(&units[0]), length: int32(toStringLen(len(units))), wide: true, shared: true, room: int32(beyondASCII)}
	s.state.Store(stringFlat | stringExtended)
	return s
}

// measure returns the length of s and whether it is not all ASCII, without reading a rope.
func measure(s String) (length int, wide bool) {
	switch s := s.(type) {
	case asciiString:
		return len(s), false
	case *concatString:
		return int(s.length), s.wide
	}
	t := unitsOf(s)
	return t.length(), t.wide != nil
}

func concatenate(left, right String) String {
	leftLength, leftWide := measure(left)
	rightLength, rightWide := measure(right)
	switch length, wide := toStringLen(leftLength+rightLength), leftWide || rightWide; {
	case rightLength == 0:
		return left
	case leftLength == 0:
		return right
	case length > shortString:
		return &concatString{left: left, right: right, length: int32(length), wide: wide}
	case wide:
		s, units := newWideString(length)
		unitsOf(left).copyWide(units)
		unitsOf(right).copyWide(units[leftLength:])
		return s
	}
	return asciiString(unitsOf(left).ascii + unitsOf(right).ascii)
}

//goja:replace
func (s asciiString) Concat(other String) String {
	if o, ok := other.(asciiString); ok && len(s)+len(o) <= shortString {
		if s == "" {
			return other
		}
		return joinShort(s, o)
	}
	return concatenate(s, other)
}

// newText returns an asciiString in one allocation with room for its bytes, where + and boxing would make two.
// The string only ever points into that, so the collector need not look inside.
func newText[Bytes any](length int) (*asciiString, []byte) {
	made := new(struct {
		text  [2]uintptr
		bytes Bytes
	})
	return (*asciiString)(unsafe.Pointer(&made.text)), unsafe.Slice((*byte)(unsafe.Pointer(&made.bytes)), length)
}

// newWideString returns a unicodeString, and its code units for the caller to fill. A short one is one allocation, as in newText.
func newWideString(length int) (String, []uint16) {
	const room = 12
	if length >= room {
		s := unfilledWide(length)
		return s, s[1:]
	}
	made := &struct {
		text  [3]uintptr
		units [room]uint16
	}{}
	made.units[0], *(*unicodeString)(unsafe.Pointer(&made.text)) = unistring.BOM, made.units[:1+length:1+length]
	s := emptyUnicode
	(*interfaceWords)(unsafe.Pointer(&s)).data = unsafe.Pointer(&made.text)
	return s, made.units[1 : 1+length]
}

// emptyUnicode only lends its type, since a unicodeString is never empty.
var emptyUnicode String = unicodeString(nil)

var emptyASCII String = asciiString("")

// joinShort concatenates two strings whose lengths add up to between 1 and shortString.
func joinShort(left, right asciiString) String {
	var text *asciiString
	var bytes []byte
	if length := len(left) + len(right); length <= 16 {
		text, bytes = newText[[16]byte](length)
	} else {
		text, bytes = newText[[shortString]byte](length)
	}
	copy(bytes[copy(bytes, left):], right)
	*text = asciiString(unsafe.String(&bytes[0], len(bytes)))
	joined := emptyASCII
	(*interfaceWords)(unsafe.Pointer(&joined)).data = unsafe.Pointer(text)
	return joined
}

//goja:replace
func (s unicodeString) Concat(other String) String { return concatenate(s, other) }

//goja:replace
func (i *importedString) Concat(v String) String { return concatenate(i, v) }

//goja:replace
func (s *concatString) Concat(other String) String {
	extra, wide := measure(other)
	if extra == 0 {
		return s
	}
	length := toStringLen(int(s.length) + extra)
	result := &concatString{length: int32(length), wide: s.wide || wide}
	state := s.state.Or(stringExtended)
	first := state&stringExtended == 0
	if first && state&stringFlat != 0 && extra <= int(s.room) && result.wide == s.wide {
		result.data, result.room = s.data, s.room-int32(extra)
		result.fill(int(s.length), other)
		result.state.Store(stringFlat)
		return result
	}
	result.left, result.right = s, other
	if first && state&stringFlat == 0 {
		result.appends = s.appends + 1
		// Once the rope's nodes outweigh its text, a buffer is cheaper and its copying is paid for.
		const nodeSize = 64
		if result.appends >= fewAppends && int(result.appends)*nodeSize >= length || result.appends == math.MaxUint16 {
			result.makeFlat(true)
		}
	}
	return result
}

// makeFlat copies a rope into a buffer, with room to spare if it is growing. The caller holds
// the lock or the only reference, and has yet to see stringFlat.
func (s *concatString) makeFlat(growing bool) {
	size := int(s.length)
	if previous, ok := s.left.(*concatString); growing || ok && previous.length > s.length/2 && previous.wasRead() {
		size = min(size+size/2+2*shortString, MaxStringLength)
	}
	if s.wide {
		s.data = unsafe.Pointer(&unfilledWide(size)[1])
	} else {
		s.data = unfilled(size)
	}
	s.room = int32(size) - s.length
	s.fill(0, s.left)
	s.fill(s.left.Length(), s.right)
	s.left, s.right = nil, nil
	s.state.Or(stringFlat)
}

// wasRead reports whether s is flat, or is only a few appends away from a string that is.
func (s *concatString) wasRead() bool {
	for range fewAppends {
		left, right := s.halves()
		if right == nil {
			return !s.shared
		}
		if s, _ = left.(*concatString); s == nil {
			break
		}
	}
	return false
}

// halves returns those of a rope, or nil if s is flat.
func (s *concatString) halves() (left, right String) {
	if s.state.Load()&stringFlat != 0 {
		return nil, nil
	}
	s.mu.Lock()
	left, right = s.left, s.right
	s.mu.Unlock()
	return left, right
}

// fill copies part into the buffer of s at pos. It recurses only into the shorter half of a rope, and so not deeply.
func (s *concatString) fill(pos int, part String) {
	for {
		rope, ok := part.(*concatString)
		if !ok {
			break
		}
		left, right := rope.halves()
		if right == nil {
			break
		}
		if middle := left.Length(); middle <= int(rope.length)/2 {
			s.fill(pos, left)
			pos, part = pos+middle, right
			if same, _ := left.(*concatString); same != nil && right == String(same) {
				s.write(pos, s.view().slice(pos-middle, pos))
				return
			}
		} else {
			s.fill(pos+middle, right)
			part = left
		}
	}
	s.write(pos, unitsOf(part))
}

func (s *concatString) write(pos int, t codeUnits) {
	if s.wide {
		t.copyWide(unsafe.Slice((*uint16)(s.data), s.length)[pos:])
	} else {
		copy(unsafe.Slice((*byte)(s.data), s.length)[pos:], t.ascii)
	}
}

func (s *concatString) view() codeUnits {
	if s.wide {
		return codeUnits{wide: unsafe.Slice((*uint16)(s.data), s.length)}
	}
	return codeUnits{ascii: unsafe.String((*byte)(s.data), s.length)}
}

func (s *concatString) units() codeUnits {
	if s.state.Load()&stringFlat == 0 {
		s.once(stringFlat, func() { s.makeFlat(false) })
	}
	return s.view()
}

// once runs f under the lock, unless the state has the bit that f sets.
func (s *concatString) once(bit uint32, f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state.Load()&bit == 0 {
		f()
	}
}

// flatten returns the equal asciiString or unicodeString.
//
//goja:replace
func (s *concatString) flatten() String {
	if s.state.Load()&stringBoxed == 0 {
		t := s.units()
		s.once(stringBoxed, func() {
			switch {
			case s.shared:
				s.left = unicodeStringOf(t.wide)
			case s.wide:
				s.left = unicodeString(unsafe.Slice((*uint16)(unsafe.Add(s.data, -2)), 1+s.length))
			default:
				s.left = asciiString(t.ascii)
			}
			s.state.Or(stringBoxed)
		})
	}
	return s.left
}

//goja:replace
func (s *concatString) toString() String { return s }

//goja:replace
func (s *concatString) ToString() Value { return s }

//goja:replace
func (s *concatString) Length() int { return int(s.length) }

//goja:replace
func (s *concatString) CharAt(idx int) uint16 {
	t := s.units()
	return t.at(idx)
}

//goja:replace
func (s *concatString) Substring(start, end int) String {
	if s.shared {
		return wideSubstring(s.view().wide, start, end, int(s.room))
	}
	return s.units().substring(start, end)
}
