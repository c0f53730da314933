package goja

import (
	"sync"
	"sync/atomic"

	"github.com/dop251/goja/unistring"
)

//goja:drop importedString.scan

// An importedString is Go text, which is not converted to UTF-16 until something needs that.
// Like any string it can be shared between goroutines.
//
//goja:replace
type importedString struct {
	s string
	// u is nil for ASCII. It must not be read before ensureScanned.
	u unicodeString
	// scanned says that u was set when the string was made. It never changes.
	scanned bool
	scan    sync.Once
	// ready is set once ensureScanned has returned, for native code to see.
	ready atomic.Bool
}

//goja:replace
func (i *importedString) ensureScanned() {
	if i.ready.Load() {
		return
	}
	if !i.scanned {
		i.scan.Do(func() { i.u = unistring.Scan(i.s) })
	}
	i.ready.Store(true)
}
