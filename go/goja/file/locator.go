package file

import (
	"sort"
	"sync"

	"github.com/go-sourcemap/sourcemap"
)

// File is a source text with its name.
//
//goja:replace
type File struct {
	// Locate, if it is set before the code runs, says where a position is in the text that the author wrote.
	Locate func(Position) Position
	// Host is for the host's own use. The code's calls of import() carry it.
	Host any

	name      string
	src       string
	base      int
	sourceMap *sourcemap.Consumer

	mu                sync.Mutex
	lineOffsets       []int // where each line after the first starts, as far as lastScannedOffset
	lastScannedOffset int
}

// Position returns the place of a byte offset, after any source map.
//
//goja:replace
func (fl *File) Position(offset int) Position {
	here := fl.unmapped(offset)
	if fl.Locate != nil {
		return fl.Locate(here)
	}
	if fl.sourceMap == nil {
		return here
	}
	name, _, line, column, ok := fl.original(here.Line, here.Column)
	if !ok {
		return here
	}
	if address := ResolveSourcemapURL(fl.name, name); address != nil {
		name = address.String()
	}
	return Position{Filename: name, Line: line, Column: column}
}

func (fl *File) unmapped(offset int) Position {
	fl.mu.Lock()
	defer fl.mu.Unlock()
	if offset > fl.lastScannedOffset {
		fl.scanTo(offset)
	}
	before := sort.SearchInts(fl.lineOffsets, offset+1)
	if before > 0 {
		offset -= fl.lineOffsets[before-1]
	}
	return Position{Filename: fl.name, Line: before + 1, Column: offset + 1}
}
