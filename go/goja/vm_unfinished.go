package goja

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
