package regexp

import "encoding/binary"

// Whether the rest of a pattern can match depends only on the instruction, the position,
// the state of the loops around the instruction, and any captures that backreferences read.
// So a search need never try the same such state twice, even from different starts, and
// without backreferences that bounds its steps by the input's length times the number of states.

// A loopState is a register of a loop, in a list from the innermost outwards.
type loopState struct {
	outer    *loopState
	register int32
	// A counter's value matters. Any other register has the position where an iteration
	// began, and it only matters whether that is the present one.
	counter bool
}

const (
	positionsPerPage = 1024
	// maxMemoBytes bounds a memo's memory. A full memo starts afresh, which is safe but loses time.
	maxMemoBytes = 64 << 20
	pageBytes    = positionsPerPage/8 + 48 // with its entry in the map
)

type page [positionsPerPage / 64]uint64

// A memo is a sparse set of states, as one bit for each position.
type memo struct {
	pages  map[string]*page
	recent []recentPage // by memo point
	key    []byte
	bytes  int
}

type recentPage struct {
	key  []byte
	page *page
}

func (memo *memo) reset(p *program) {
	memo.pages, memo.recent, memo.bytes = map[string]*page{}, make([]recentPage, len(p.memoPoints)), 0
}

// memoBit locates the bit of the present state at a memo point.
func (m *Matcher) memoBit(point int32, pos int) (word *uint64, bit uint64) {
	memo := &m.memo
	key := binary.LittleEndian.AppendUint64(memo.key[:0], uint64(point)<<32|uint64(pos/positionsPerPage))
	for loop := m.program.memoPoints[point]; loop != nil; loop = loop.outer {
		switch value := m.registers[loop.register]; {
		case loop.counter:
			key = binary.LittleEndian.AppendUint32(key, uint32(value))
		case int(value) == pos:
			key = append(key, 1)
		default:
			key = append(key, 0)
		}
	}
	for _, register := range m.program.referenced {
		key = binary.LittleEndian.AppendUint32(key, uint32(m.registers[register]))
	}
	memo.key = key
	m.fuel -= len(key)

	if string(key) != string(memo.recent[point].key) {
		if memo.bytes > maxMemoBytes {
			memo.reset(m.program)
		}
		found := memo.pages[string(key)]
		if found == nil {
			found = new(page)
			memo.pages[string(key)] = found
			memo.bytes += pageBytes + 2*len(key)
		}
		memo.recent[point] = recentPage{append(memo.recent[point].key[:0], key...), found}
	}
	return &memo.recent[point].page[uint(pos)%positionsPerPage/64], 1 << (uint(pos) % 64)
}
