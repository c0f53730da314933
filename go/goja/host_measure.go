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
