package goja

// BytesOf returns the contents, not a copy, of an ArrayBuffer, SharedArrayBuffer, typed array or DataView.
// They are empty if the buffer is detached, and hold only until a script next runs.
func BytesOf(v Value) (data []byte, ok bool) {
	o, ok := v.(*Object)
	if !ok {
		return nil, false
	}
	switch self := o.self.(type) {
	case *typedArrayObject:
		return self.elements(), true
	case *dataViewObject:
		data, _ = self.window()
		return data, true
	case *arrayBufferObject:
		return self.bytes(), true
	}
	return nil, false
}

// AdoptBytes returns a Uint8Array over data itself, which the caller gives up.
func (r *Runtime) AdoptBytes(data []byte) *Object {
	r.CheckAllocation(int64(len(data)))
	return r.newUint8ArrayOver(r.newArrayBuffer(data[:len(data):len(data)]))
}

// CheckAllocation throws a RangeError unless a buffer of this many bytes fits the engine's limit and the host's.
func (r *Runtime) CheckAllocation(bytes int64) {
	r.checkBufferLength(bytes)
	r.reserveMemory(bytes)
}
