package native

import (
	"math/bits"
	"unsafe"

	"github.com/dop251/goja/internal/bytecode"
)

// Value is an unboxed value. See package word.
type Value struct {
	Word uint64
	Ref  unsafe.Pointer
}

const (
	valueSize = 16
	// The second word of a Value or of a Go interface, and the second and third of a Go slice.
	ref, data, length, capacity = 8, 8, 8, 16
)

// Layout is all that native code knows of the engine: the offsets of fields, under the engine's names, and some constants.
// An object's handle begins with the interface that gives its kind and its storage.
type Layout struct {
	VM struct {
		Ticks, Stack, IndexlessPrototype, IndexlessValidity                 int32
		SharedEntries, SharedMask, ComputedEntries, ComputedMask, EmptyPool int32
	}
	Frame struct {
		Code, Function, Registers, Top, PC, Depth, ReturnTo, Ending, Arguments, NewTarget, Coroutine, Caller, Callee, List int32
	}
	Code         struct{ First, Registers, Kind, CallEntry, ConstructEntry, Instances, FunctionShape int32 }
	Handle       struct{ Runtime, Heirs int32 }
	Object       struct{ Shape, Slots, Handle, Capacity, Extensible, Watched, Flags int32 }
	Shape        struct{ Layout, Prototype int32 }
	Validity     struct{ Stale int32 }
	Keys         struct{ First, Dictionary, HasSymbols int32 }
	Array        struct{ Values, Length, Count int32 }
	Typed        struct{ Buffer, ByteOffset, End, TracksLength, IndexLimit, Kind int32 }
	ArrayBuffer  struct{ Data, Immutable int32 }
	Function     struct{ Code, Captures, Class, Shortcut int32 }
	Bound        struct{ Target, This, Leading int32 }
	Concatenated struct{ Data, Length, State, Wide int32 }
	Imported     struct{ Units, Ready int32 }
	Property     struct{ Getter int32 }
	Class        struct{ Home, HasElements int32 }
	Cache        struct{ Kind, Shape, Guard, Target, Slot, ID, Writable, Size, Key, ComputedSize int32 }

	// Kind holds the type words of objects' implementations, and that of an object as a boxed value.
	Kind struct{ Plain, Array, Function, NativeFunction, BoundFunction, TypedArray, HTMLDDA, BoxedObject uintptr }

	// Characters holds the 128 strings of one ASCII character, and TypeNames the results of typeof.
	Characters, TypeNames *Value

	// These are the engine's constants of the same names.
	ReadOnlyLength, SpareCapacity, PrototypeSlot, TailCallDepth                 int32
	InCaller, InCallerAfterThis, InList, NoArguments, HasAttributes, StringFlat int32
}

// The element types that native code reads and writes, as the engine numbers them.
const (
	Int8 = iota
	Uint8
	Uint8Clamped
	Int16
	Uint16
	Int32
	Uint32
	_
	Float32
	Float64
)

// Source is a function with what one realm has learnt about it.
type Source struct {
	*bytecode.Function
	Constants []Value
	Feedback  []Feedback
	// Reading and Writing are the ids of the function's entries in the cache of computed keys.
	Reading, Writing uint32
	// HTMLDDA is set if some object is falsy.
	HTMLDDA bool
	Realm
}

// Realm answers the compiler's questions. The code may keep any pointer that it is given.
type Realm interface {
	Site(i int32) Site
	// Cases returns nil for a switch that has no strings.
	Cases(table int32) *Cases
	ArrayIteration() ArrayIteration
	RestArrays() *[LongestPooledArray + 1]*Pool
	// The rest return no Pool for what native code should leave to the interpreter.
	Literal(i int32) (shape unsafe.Pointer, objects *Pool)
	Closure(child int32) Closure
	EmptyObjects() *Pool
	Arrays(length int32) *Pool
	Cells(count int32) *Pool
}

// Site describes an inline cache.
type Site struct {
	Cache unsafe.Pointer
	// Layout is set if all objects so far have had it, and a plain property of their own in Slot.
	Layout unsafe.Pointer
	Slot   int32
	// Unused is set if the cache has had no entry.
	Unused bool
}

// ArrayIteration holds what shows that iterating over an array would run no script.
type ArrayIteration struct {
	// These are inline caches: of an array's Symbol.iterator, and of the next and return that its iterator inherits.
	Iterator, Next, Return unsafe.Pointer
	// These say where the handles of the first two's original functions are kept.
	OriginalIterator, OriginalNext *unsafe.Pointer
}

// LongestPooledArray is the most elements of an array that is made ahead.
const LongestPooledArray = 8

// Closure describes the functions that are made from some code.
type Closure struct {
	Code, Shape unsafe.Pointer
	Functions   *Pool
}

// A Pool holds objects that Go has allocated ahead, since native code cannot. Each is an allocation of its own.
type Pool struct {
	count  int
	spares [32]unsafe.Pointer
	batch  int
	make   func() unsafe.Pointer
}

// NewPool returns an empty pool.
func NewPool(make func() unsafe.Pointer) *Pool { return &Pool{make: make} }

// Refill makes more objects each time, so that a pool that is seldom used wastes little.
func (p *Pool) Refill() {
	for p.batch = min(2*p.batch+1, len(p.spares)); p.count < p.batch; p.count++ {
		p.spares[p.count] = p.make()
	}
}

// Cases remembers the case numbers of strings in a switch, by their addresses.
type Cases struct {
	entries []caseEntry
	mask    uint32
}

type caseEntry struct {
	text   unsafe.Pointer
	number int64
}

// NewCases returns room for a switch with count cases.
func NewCases(count int) *Cases {
	size := min(max(32, 4<<bits.Len(uint(count))), 1024)
	return &Cases{make([]caseEntry, size), uint32(size - 1)}
}

// Add notes a string's number. The string stays alive until another takes its place.
func (c *Cases) Add(text unsafe.Pointer, number int32) {
	c.entries[uint32(uintptr(text))*Scatter>>16&c.mask] = caseEntry{text, int64(number)}
}
