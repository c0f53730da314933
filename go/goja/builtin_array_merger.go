package goja

// A merger sorts stably with few comparisons, one at a time, and ends whatever the answers are.
type merger[T any] struct {
	list, scratch []T
	// pending holds the parts of the list that are being sorted, each within the one before.
	pending []part
	few     [4]part
	// To insert, list[at] goes somewhere from low to high. To merge, scratch[low:high] and the list from at on are left.
	at, low, high int
}

type part struct {
	start, end int
	stage      mergeStage
}

type mergeStage uint8

const (
	unsorted mergeStage = iota
	inserting
	firstHalfSorted
	halvesSorted
	merging
)

// longestInserted is the longest part that is sorted by insertion.
const longestInserted = 8

func (p *part) middle() int { return (p.start + p.end) / 2 }

// start is given scratch space for half of the list.
func (m *merger[T]) start(list, scratch []T) {
	m.list, m.scratch, m.pending = list, scratch, append(m.few[:0], part{end: len(list)})
}

// question returns two elements, of which answer must be told whether x is greater. They are nil once the list is sorted.
func (m *merger[T]) question() (x, y *T) {
	for len(m.pending) > 0 {
		switch p := &m.pending[len(m.pending)-1]; {
		case p.stage == merging:
			if m.low < m.high && m.at < p.end {
				return &m.scratch[m.low], &m.list[m.at]
			}
			copy(m.list[m.at-m.high+m.low:], m.scratch[m.low:m.high])
			m.pending = m.pending[:len(m.pending)-1]
		case p.stage == inserting:
			if m.at < p.end {
				return &m.list[(m.low+m.high)/2], &m.list[m.at]
			}
			m.pending = m.pending[:len(m.pending)-1]
		case p.stage == halvesSorted:
			return &m.list[p.middle()-1], &m.list[p.middle()]
		case p.stage == firstHalfSorted:
			p.stage = halvesSorted
			m.pending = append(m.pending, part{start: p.middle(), end: p.end})
		case p.end-p.start <= longestInserted:
			p.stage, m.at, m.low, m.high = inserting, p.start+1, p.start, p.start+1
		default:
			p.stage = firstHalfSorted
			m.pending = append(m.pending, part{start: p.start, end: p.middle()})
		}
	}
	return nil, nil
}

func (m *merger[T]) answer(greater bool) {
	switch p := &m.pending[len(m.pending)-1]; {
	case p.stage == merging && greater:
		m.list[m.at-m.high+m.low] = m.list[m.at]
		m.at++
	case p.stage == merging:
		m.list[m.at-m.high+m.low] = m.scratch[m.low]
		m.low++
	case p.stage == inserting:
		m.narrow(greater, p.start)
	case greater:
		p.stage, m.at, m.low, m.high = merging, p.middle(), 0, copy(m.scratch, m.list[p.start:p.middle()])
	default:
		m.pending = m.pending[:len(m.pending)-1]
	}
}

// narrow halves the range in which an element belongs, and inserts it once that is one place.
func (m *merger[T]) narrow(greater bool, start int) {
	if middle := (m.low + m.high) / 2; greater {
		m.high = middle
	} else {
		m.low = middle + 1
	}
	if m.low == m.high {
		v := m.list[m.at]
		copy(m.list[m.low+1:m.at+1], m.list[m.low:m.at])
		m.list[m.low], m.at, m.low, m.high = v, m.at+1, start, m.at+1
	}
}

// mergeSort runs a merger to its end.
func mergeSort[T any](r *Runtime, list, scratch []T, greater func(x, y T) bool) {
	var m merger[T]
	m.start(list, scratch)
	for x, y := m.question(); x != nil; x, y = m.question() {
		r.vm.checkInterrupt()
		m.answer(greater(*x, *y))
	}
}
