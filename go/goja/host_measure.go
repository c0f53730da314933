package goja

import (
	"iter"
	"reflect"
	"unsafe"

	"github.com/dop251/goja/file"
	"github.com/dop251/goja/internal/census"
	"github.com/dop251/goja/internal/native"
	"github.com/dop251/goja/internal/regexp"
)

// measuring is what an agent notes so that LiveBytes can find what only Go's closures and stack hold.
type measuring struct {
	// building has an entry for each call depth.
	building []unfinished
	// unannounced is the sum of the allocations that were each too small to tell the host of.
	unannounced int64
}

// gather returns the bytes to announce now. Many buffers can be made between two checkpoints.
func (m *measuring) gather(bytes int64) int64 {
	if m.unannounced += bytes; m.unannounced < largeAllocation {
		return 0
	}
	bytes, m.unannounced = m.unannounced, 0
	return bytes
}

// unfinished is the result that a built-in is making.
type unfinished struct {
	site  activity
	list  any
	other any
}

// activity is what a frame is doing: a built-in's call, or one instruction.
type activity struct {
	native *Object
	code   *linkedCode
	pc     int32
}

func (f *frame) activity() activity {
	if f.code == nil {
		return activity{native: f.native}
	}
	return activity{code: f.code, pc: f.pc}
}

// PrepareMeasuring must be called before any script runs in a runtime whose LiveBytes will be asked for.
func (r *Runtime) PrepareMeasuring() { r.vm.measuring = &measuring{} }

// LiveBytes returns about how much memory the runtime and the given values keep alive: objects, strings,
// buffers, code and waiting jobs, but not the host's own data. It takes time in proportion, and gives up
// soon after it has passed limit or the runtime is interrupted. Call it on the runtime's goroutine.
func (r *Runtime) LiveBytes(limit int64, held iter.Seq[Value]) int64 {
	c := census.New(&liveRules)
	c.Context = r.vm
	c.Mark(unsafe.Pointer(&smallInts), unsafe.Sizeof(smallInts))
	c.Add(-int64(unsafe.Sizeof(smallInts)))
	c.Visit(r)
	if m := r.vm.measuring; m != nil {
		for depth, entry := range m.building {
			if depth >= len(r.vm.callStack) || r.vm.callStack[depth].activity() != entry.site {
				m.building[depth] = unfinished{}
			}
		}
	}
	for v := range held {
		c.Visit(v)
	}
	return c.Total(func(sofar int64) bool { return sofar > limit || r.vm.isStopped() })
}

// underConstruction returns where the running built-in notes its result, or nil if nobody will measure it.
func (vm *vm) underConstruction() *unfinished {
	if vm == nil || vm.measuring == nil || len(vm.callStack) == 0 { // one of goja's tests has a Runtime with no vm
		return nil
	}
	m, depth := vm.measuring, len(vm.callStack)-1
	for len(m.building) <= depth {
		m.building = append(m.building, unfinished{})
	}
	if entry, site := &m.building[depth], vm.callStack[depth].activity(); entry.site != site {
		*entry = unfinished{site: site}
	}
	return &m.building[depth]
}

// buildingList notes the storage of a list that the running built-in fills.
func buildingList[E any](r *Runtime, list []E) []E {
	if entry := r.vm.underConstruction(); entry != nil {
		entry.list = list
	}
	return list
}

// building notes any other result.
func building[T any](r *Runtime, result *T) *T {
	if entry := r.vm.underConstruction(); entry != nil {
		entry.other = result
	}
	return result
}

var capturedKey = newPrivateName(asciiString("captured"))

type captured struct {
	internalValue
	things []any
}

// capturing notes what an object's Go closures hold, and returns the object.
func (r *Runtime) capturing(o *Object, things ...any) *Object {
	if r.vm.measuring != nil {
		o.self._putSym(capturedKey, &captured{things: append([]any(nil), things...)})
	}
	return o
}

// capturingNoted is capturing for closures over what the running built-in has noted.
func (r *Runtime) capturingNoted(o *Object) {
	if entry := r.vm.underConstruction(); entry != nil {
		r.capturing(o, entry.list, entry.other)
	}
}

var liveRules census.Rules

func init() {
	liveRules.Packages = []string{reflect.TypeFor[Runtime]().PkgPath(), "math/big"}
	liveRules.Skip = map[reflect.Type][]string{
		reflect.TypeFor[vm]():                {"interruptVal", "profTracker"},
		reflect.TypeFor[baseObject]():        {"firstSlot"},
		reflect.TypeFor[scriptFunction]():    {"firstCapture"},
		reflect.TypeFor[agentState]():        {"watches"},
		reflect.TypeFor[objectGoMapSimple](): {"data"},
		reflect.TypeFor[objectGoSlice]():     {"data"},
	}
	measureWith((*concatString).measure)
	measureWith((*importedString).measure)
	measureWith((*Symbol).measure)
	measureWith((*weakMapRefs).measure)
	measureWith((*Program).measure)
	measureWith(func(first *cell, c *census.Census) {
		first.value.measure(c)
		c.Visit(first.group()[1:])
	})
	measureWith((*unboxed).measure)
	measureWith(func(u *native.Unit, c *census.Census) {
		c.Add(int64(u.Size))
		c.Visit(u.Replaced)
	})
	slots, captures := liveRules.Layout(reflect.TypeFor[unboxed]()), liveRules.Layout(reflect.TypeFor[*cell]())
	liveRules.Also = map[reflect.Type]func(*census.Census, unsafe.Pointer){
		reflect.TypeFor[baseObject](): func(c *census.Census, at unsafe.Pointer) {
			o := (*baseObject)(at)
			if c.Reach(unsafe.Pointer(o.firstSlot), slots(), int(o.capacity)); o.is(weakKey) {
				c.Visit((*weakMapRefs)(o.slotAt(o.capacity).ref))
			}
		},
		reflect.TypeFor[scriptFunction](): func(c *census.Census, at unsafe.Pointer) {
			if f := (*scriptFunction)(at); f.firstCapture != nil && f.code != nil {
				c.Reach(unsafe.Pointer(f.firstCapture), captures(), len(f.captures()))
			}
		},
	}
	measureWith(func(block *sharedBlock, c *census.Census) {
		c.Mark(unsafe.Pointer(unsafe.SliceData(block.memory)), uintptr(cap(block.memory)))
	})
	measureWith(func(f *file.File, c *census.Census) { markString(c, f.Source()) })
	measureWith(func(pattern *regexp.Regexp, c *census.Census) { c.Add(pattern.Size()) })
}

// measureWith is for a type that other goroutines may use meanwhile.
func measureWith[T any](measure func(*T, *census.Census)) {
	if liveRules.Custom == nil {
		liveRules.Custom = map[reflect.Type]func(*census.Census, unsafe.Pointer){}
	}
	liveRules.Custom[reflect.TypeFor[T]()] = func(c *census.Census, at unsafe.Pointer) { measure((*T)(at), c) }
}

func (u *unboxed) measure(c *census.Census) {
	if u.ref != nil && !u.isEmpty() {
		c.Visit(u.box())
	}
}

func markString(c *census.Census, s string) {
	c.Mark(unsafe.Pointer(unsafe.StringData(s)), uintptr(len(s)))
}

func (s *concatString) measure(c *census.Census) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.Visit(s.left)
	c.Visit(s.right)
	size := uintptr(s.length)
	if !s.shared {
		size += uintptr(s.room)
	}
	if s.wide {
		size *= 2
	}
	c.Mark(s.data, size)
}

func (s *importedString) measure(c *census.Census) {
	markString(c, s.s)
	s.ensureScanned()
	c.Mark(unsafe.Pointer(unsafe.SliceData(s.u)), 2*uintptr(len(s.u)))
}

func (s *Symbol) measure(c *census.Census) {
	c.Visit(s.desc)
	c.Visit(s.weakMapRefs.Load())
}

func (k *weakMapRefs) measure(c *census.Census) {
	// A symbol can be a key in other runtimes too.
	visit := func(v Value) {
		if o, ok := v.(*Object); !ok || o.runtime != nil && o.runtime.vm == c.Context {
			c.Visit(v)
		}
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	visit(k.first.value)
	for _, entry := range k.others {
		c.Add(int64(2 * unsafe.Sizeof(entry)))
		visit(entry.value)
	}
}

// measure leaves out the code of built-ins, which the process has once.
func (p *Program) measure(c *census.Census) {
	if p.builtin {
		return
	}
	const tablesPerInstruction = 8
	c.Add(int64(len(p.code)*(instructionSize+tablesPerInstruction)) + int64(unsafe.Sizeof(*p.function)))
	c.Visit(p.src)
	c.Visit(p.constants)
	c.Visit(p.children)
}
