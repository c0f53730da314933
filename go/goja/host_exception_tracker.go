package goja

// SetExceptionTracker has track called whenever a value is thrown in any realm of r's agent, whether or
// not it is caught. A host learns from it where a value came from that later reaches it by other
// means, such as a rejection. track must not run JavaScript; nil removes it.
func (r *Runtime) SetExceptionTracker(track func(*Exception)) {
	r.vm.r.exceptionTracker = track
}
