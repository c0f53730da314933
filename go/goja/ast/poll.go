package ast

// A Poller is called all through parsing and compiling, and may end them by panicking. It may be nil.
type Poller func()

// Call calls p if there is one.
func (p Poller) Call() {
	if p != nil {
		p()
	}
}
