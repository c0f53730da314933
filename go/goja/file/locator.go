package file

import (
	"sort"
	"sync"

	"github.com/go-sourcemap/sourcemap"
)

// File is a source text. Any number of goroutines may ask it for positions.
//
//goja:replace
type File struct {
	// Locate, if set before the code runs, says where a position is in the text that the author wrote. It stands in for a source map.
	Locate func(Position) Position
	// Host is whatever the host wants to find again from the file.
	Host any

	name      string
	src       string
	base      int
	sourceMap *sourcemap.Consumer
	sourceURL string

	mu                sync.Mutex
	lineOffsets       []int
	lastScannedOffset int
	// unitsBefore holds the UTF-16 length of the source up to each multiple of unitStride.
	unitsBefore []int
}

// unitStride bounds the counting for one column, however long its line is.
const unitStride = 1 << 10

// SourceURL returns the name that the source gives itself in a sourceURL comment, if any.
func (fl *File) SourceURL() string { return fl.sourceURL }

// SetSourceURL is for the parser.
func (fl *File) SetSourceURL(url string) { fl.sourceURL = url }

func countUnits(text string) (units int) {
	for i := range len(text) {
		if b := text[i]; b >= 0xf0 {
			units += 2
		} else if b&0xc0 != 0x80 {
			units++
		}
	}
	return units
}

// units converts an offset from bytes to UTF-16 code units. The caller holds the lock.
func (fl *File) units(offset int) int {
	within := max(min(offset, len(fl.src)), 0)
	stride := within / unitStride
	for n := len(fl.unitsBefore); n <= stride; n++ {
		units := 0
		if n > 0 {
			units = fl.unitsBefore[n-1] + countUnits(fl.src[(n-1)*unitStride:n*unitStride])
		}
		fl.unitsBefore = append(fl.unitsBefore, units)
	}
	return fl.unitsBefore[stride] + countUnits(fl.src[stride*unitStride:within]) + offset - within
}

// Units converts an offset from bytes to UTF-16 code units.
func (fl *File) Units(offset int) int {
	fl.mu.Lock()
	defer fl.mu.Unlock()
	return fl.units(offset)
}

func (fl *File) lineAndColumn(offset int) (line, column int) {
	fl.mu.Lock()
	defer fl.mu.Unlock()
	if offset > fl.lastScannedOffset {
		fl.scanTo(offset)
	}
	line, start := sort.SearchInts(fl.lineOffsets, offset+1), 0
	if line > 0 {
		start = fl.lineOffsets[line-1]
	}
	return line + 1, fl.units(offset) - fl.units(start) + 1
}

// Position returns the place of a byte offset, in the original source if there is a source map.
// Its column counts UTF-16 code units, as source maps and other engines do.
//
//goja:replace
func (fl *File) Position(offset int) Position {
	line, column := fl.lineAndColumn(offset)
	if fl.Locate != nil {
		return fl.Locate(Position{Filename: fl.name, Line: line, Column: column})
	}
	if fl.sourceMap != nil {
		if source, _, line, column, ok := fl.original(line, column); ok {
			if url := ResolveSourcemapURL(fl.name, source); url != nil {
				source = url.String()
			}
			return Position{Filename: source, Line: line, Column: column}
		}
	}
	return Position{Filename: fl.name, Line: line, Column: column}
}
