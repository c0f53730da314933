// Package census measures the memory that some Go values keep alive, by following their types.
//
// It marks memory word by word, so what is shared or overlaps counts once. It cannot look into
// closures or unsafe pointers, and it does not enter the types of other packages.
package census

import (
	"math/bits"
	"reflect"
	"unsafe"
)

const (
	wordSize     = 8
	wordsPerPage = 1024
	// pollInterval is how many steps pass between asking whether to give up.
	pollInterval = 1 << 12
)

// A Census is one measurement.
type Census struct {
	rules *Rules
	total int64
	work  []item

	pages    map[uintptr]*page
	lastPage struct {
		number uintptr
		*page
	}
	// dynamic has the layout for each first word of an interface value.
	dynamic     map[uintptr]*Layout
	lastDynamic struct {
		word uintptr
		*Layout
	}
	// Context is for the Rules' own functions.
	Context any
}

type page [wordsPerPage / 64]uint64

// An item is count values in a row, or a map, that is marked and not yet scanned.
type item struct {
	at     unsafe.Pointer
	layout *Layout
	count  int
}

// New starts a census.
func New(rules *Rules) *Census {
	return &Census{rules: rules, pages: map[uintptr]*page{}, dynamic: map[uintptr]*Layout{}}
}

// Add counts bytes that have no address to tell them by.
func (c *Census) Add(bytes int64) { c.total += bytes }

// Mark counts the part of a range that is not counted yet, and reports whether there was any.
func (c *Census) Mark(at unsafe.Pointer, size uintptr) bool {
	if at == nil || size == 0 {
		return false
	}
	fresh := 0
	for word, end := uintptr(at)/wordSize, (uintptr(at)+size+wordSize-1)/wordSize; word < end; {
		if number := word / wordsPerPage; number != c.lastPage.number {
			if c.lastPage.number, c.lastPage.page = number, c.pages[number]; c.lastPage.page == nil {
				c.lastPage.page = new(page)
				c.pages[number] = c.lastPage.page
			}
		}
		n := min(64-word%64, end-word)
		marks, mask := &c.lastPage.page[word%wordsPerPage/64], ^uint64(0)>>(64-n)<<(word%64)
		fresh += bits.OnesCount64(mask &^ *marks)
		*marks |= mask
		word += n
	}
	c.total += int64(fresh) * wordSize
	return fresh > 0
}

// Visit adds what v refers to.
func (c *Census) Visit(v any) { c.visitInterface(unsafe.Pointer(&v), anyType) }

var anyType = reflect.TypeFor[any]()

// Total follows all that has been visited. It gives up, with less than the whole, once stop says so.
func (c *Census) Total(stop func(sofar int64) bool) int64 {
	for steps := 1; len(c.work) > 0 && (steps%pollInterval != 0 || !stop(c.total)); steps++ {
		last := &c.work[len(c.work)-1]
		next := *last
		// One element at a time keeps the list of work short.
		if last.count--; last.count > 0 {
			last.at = unsafe.Add(last.at, last.layout.size)
		} else {
			c.work = c.work[:len(c.work)-1]
		}
		if next.count < 0 {
			c.scanMap(next.at, next.layout)
		} else {
			c.scan(next.at, next.layout)
		}
	}
	return c.total
}

// Reach adds count values in a row, and what they refer to.
func (c *Census) Reach(at unsafe.Pointer, l *Layout, count int) {
	if c.Mark(at, l.size*uintptr(count)) && len(l.references) > 0 {
		c.work = append(c.work, item{at, l, count})
	}
}

func (c *Census) scan(at unsafe.Pointer, l *Layout) {
	for i := range l.references {
		r := &l.references[i]
		field := unsafe.Add(at, r.offset)
		switch r.kind {
		case reflect.Invalid:
			r.measure(c, field)
		case reflect.Pointer:
			c.Reach(*(*unsafe.Pointer)(field), r.target, 1)
		case reflect.String:
			s := *(*string)(field)
			c.Mark(unsafe.Pointer(unsafe.StringData(s)), uintptr(len(s)))
		case reflect.Slice:
			s := *(*[]struct{})(field)
			c.Reach(*(*unsafe.Pointer)(field), r.target, cap(s))
		case reflect.Interface:
			c.visitInterface(field, r.target.goType)
		default:
			if m := *(*unsafe.Pointer)(field); c.Mark(m, wordSize) {
				c.work = append(c.work, item{m, r.target, -1})
			}
		}
	}
}

func (c *Census) visitInterface(at unsafe.Pointer, static reflect.Type) {
	word, data := *(*uintptr)(at), unsafe.Add(at, unsafe.Sizeof(at))
	if word == 0 {
		return
	}
	if word != c.lastDynamic.word {
		l, known := c.dynamic[word]
		if !known {
			l = c.rules.dynamicLayout(reflect.NewAt(static, at).Elem().Elem().Type())
			c.dynamic[word] = l
		}
		c.lastDynamic.word, c.lastDynamic.Layout = word, l
	}
	switch l := c.lastDynamic.Layout; {
	case l == nil:
	case l.isDirect:
		c.scan(data, l)
	default:
		c.Reach(*(*unsafe.Pointer)(data), l, 1)
	}
}

func (c *Census) scanMap(at unsafe.Pointer, l *Layout) {
	const header = 48
	m := reflect.NewAt(l.goType, unsafe.Pointer(&at)).Elem()
	// A table is between seven sixteenths and seven eighths full.
	c.Add(header + int64(m.Len())*int64(l.key.size+l.value.size+1)*3/2)
	if len(l.key.references)+len(l.value.references) == 0 {
		return
	}
	key, value := reflect.New(l.key.goType), reflect.New(l.value.goType)
	for entries := m.MapRange(); entries.Next(); {
		key.Elem().SetIterKey(entries)
		value.Elem().SetIterValue(entries)
		c.scan(key.UnsafePointer(), l.key)
		c.scan(value.UnsafePointer(), l.value)
	}
}
