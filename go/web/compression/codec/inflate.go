package codec

import (
	"encoding/binary"
	"slices"
	"sync"
)

const (
	windowSize = 1 << maxWindowBits
	// maxBuffered is the size that the window and the output after it grow to.
	maxBuffered = 4 * windowSize
	// matchRoom holds the longest match, copied eight bytes at a time.
	matchRoom       = 258 + 8
	endOfBlock      = 256
	lengthSymbols   = 29
	distanceSymbols = 30
)

type inflateState int

const (
	atBlockHeader inflateState = iota
	atStoredLength
	inStoredBlock
	atCodeCounts
	inCodeLengthCode
	inCodeLengths
	inCodedBlock
	pastLastBlock
)

// inflater decodes RFC 1951. The libraries' decoders pull their input and cannot pause for it,
// which would take a goroutine for each stream. This one stops at any byte: it reads an item only
// if all of the item's bits are there, and otherwise keeps them for the next call.
type inflater struct {
	state inflateState
	last  bool // of the blocks
	input bitReader

	// buffer is the window, and then from delivered on the output that has not been taken.
	buffer    []byte
	delivered int

	storedLeft int

	literals, distances                      *huffman
	dynamic                                  *dynamicCodes
	literalCount, distanceCount, headerCount int
	lengthsRead                              int
}

type dynamicCodes struct {
	lengths                     [maxSymbols + 32]uint8
	header, literals, distances huffman
}

type bitReader struct {
	src   []byte
	next  int    // in src
	bits  uint64 // zero above count
	count uint
}

// has takes in what input fits, and reports whether that makes n bits.
func (b *bitReader) has(n uint) bool {
	for ; b.count < 56 && b.next < len(b.src); b.next++ {
		b.bits |= uint64(b.src[b.next]) << b.count
		b.count += 8
	}
	return b.count >= n
}

func (b *bitReader) take(n uint) int {
	value := b.bits & (1<<n - 1)
	b.bits >>= n
	b.count -= n
	return int(value)
}

// giveBack returns the whole bytes that were taken from src ahead of need.
func (b *bitReader) giveBack() {
	n := min(int(b.count/8), b.next)
	b.next -= n
	b.count -= uint(n) * 8
	b.bits &= 1<<b.count - 1
}

func dataError(message string) error { return &Error{"Z_DATA_ERROR", -3, message} }

// reset begins a stream, which may refer to the dictionary.
func (f *inflater) reset(dictionary []byte) {
	dictionary = dictionary[max(0, len(dictionary)-windowSize):]
	*f = inflater{buffer: append(f.buffer[:0], dictionary...), delivered: len(dictionary), dynamic: f.dynamic}
}

// pending is the output that has not been taken. The caller adds to delivered what it takes.
func (f *inflater) pending() []byte { return f.buffer[f.delivered:] }

// decode goes on until the buffer is full, the stream ends or it is starved of input. It may be
// called only when nothing is pending.
func (f *inflater) decode(src []byte) (read int, starved bool, err error) {
	f.makeRoom(len(src))
	f.input.src, f.input.next = src, 0
	for f.state != pastLastBlock && cap(f.buffer)-len(f.buffer) >= matchRoom && !starved && err == nil {
		switch f.state {
		case atBlockHeader:
			starved, err = f.readBlockHeader()
		case atStoredLength:
			starved, err = f.readStoredLength()
		case inStoredBlock:
			starved = f.copyStored()
		case atCodeCounts:
			starved, err = f.readCodeCounts()
		case inCodeLengthCode:
			starved, err = f.readCodeLengthCode()
		case inCodeLengths:
			starved, err = f.readCodeLengths()
		case inCodedBlock:
			starved, err = f.readSymbols()
		}
	}
	if !starved {
		f.input.giveBack()
	}
	f.input.src = nil
	return f.input.next, starved, err
}

func (f *inflater) makeRoom(inputSize int) {
	if cap(f.buffer)-len(f.buffer) >= 2*matchRoom {
		return
	}
	if cap(f.buffer) < maxBuffered {
		size := min(maxBuffered, max(4*cap(f.buffer), 4*inputSize, 1024))
		f.buffer = slices.Grow(f.buffer, max(size-len(f.buffer), 2*matchRoom))
		return
	}
	f.delivered = copy(f.buffer, f.buffer[len(f.buffer)-windowSize:])
	f.buffer = f.buffer[:f.delivered]
}

func (f *inflater) endBlock() {
	f.state = atBlockHeader
	if f.last {
		f.state = pastLastBlock
	}
}

func (f *inflater) readBlockHeader() (starved bool, err error) {
	if !f.input.has(3) {
		return true, nil
	}
	f.last = f.input.take(1) == 1
	switch f.input.take(2) {
	case 0:
		f.input.take(f.input.count % 8)
		f.state = atStoredLength
	case 1:
		f.literals, f.distances = fixedCodes()
		f.state = inCodedBlock
	case 2:
		f.state = atCodeCounts
	default:
		return false, dataError("invalid block type")
	}
	return false, nil
}

var fixedCodes = sync.OnceValues(func() (literals, distances *huffman) {
	literals, distances = new(huffman), new(huffman)
	run := func(length uint8, count int) []uint8 { return slices.Repeat([]uint8{length}, count) }
	literals.build(slices.Concat(run(8, 144), run(9, 112), run(7, 24), run(8, 8)), false)
	distances.build(run(5, 32), false)
	return literals, distances
})

func (f *inflater) readStoredLength() (starved bool, err error) {
	if !f.input.has(32) {
		return true, nil
	}
	f.storedLeft = f.input.take(16)
	if f.input.take(16) != f.storedLeft^0xffff {
		return false, dataError("invalid stored block lengths")
	}
	f.input.giveBack()
	f.state = inStoredBlock
	return false, nil
}

func (f *inflater) copyStored() (starved bool) {
	rest := f.input.src[f.input.next:]
	n := min(f.storedLeft, len(rest), cap(f.buffer)-len(f.buffer))
	f.buffer = append(f.buffer, rest[:n]...)
	f.input.next += n
	if f.storedLeft -= n; f.storedLeft == 0 {
		f.endBlock()
		return false
	}
	return n == len(rest)
}

func (f *inflater) readCodeCounts() (starved bool, err error) {
	if !f.input.has(14) {
		return true, nil
	}
	f.literalCount = f.input.take(5) + 257
	f.distanceCount = f.input.take(5) + 1
	f.headerCount = f.input.take(4) + 4
	if f.literalCount > endOfBlock+1+lengthSymbols || f.distanceCount > distanceSymbols {
		return false, dataError("too many length or distance symbols")
	}
	if f.dynamic == nil {
		f.dynamic = new(dynamicCodes)
	}
	clear(f.dynamic.lengths[:len(codeLengthOrder)])
	f.state, f.lengthsRead = inCodeLengthCode, 0
	return false, nil
}

var codeLengthOrder = [...]uint8{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

func (f *inflater) readCodeLengthCode() (starved bool, err error) {
	for ; f.lengthsRead < f.headerCount; f.lengthsRead++ {
		if !f.input.has(3) {
			return true, nil
		}
		f.dynamic.lengths[codeLengthOrder[f.lengthsRead]] = uint8(f.input.take(3))
	}
	if !f.dynamic.header.build(f.dynamic.lengths[:len(codeLengthOrder)], false) {
		return false, dataError("invalid code lengths set")
	}
	f.state, f.lengthsRead = inCodeLengths, 0
	return false, nil
}

func (f *inflater) readCodeLengths() (starved bool, err error) {
	codes := f.dynamic
	lengths := codes.lengths[:f.literalCount+f.distanceCount]
	for f.lengthsRead < len(lengths) {
		f.input.has(0)
		entry := codes.header.decode(f.input.bits)
		symbol, length := uint8(entry>>4), uint(entry&15)
		value, repeat, extra := symbol, 1, uint(0)
		switch symbol {
		case 16:
			value, repeat, extra = lengths[max(f.lengthsRead-1, 0)], 3, 2
		case 17:
			value, repeat, extra = 0, 3, 3
		case 18:
			value, repeat, extra = 0, 11, 7
		}
		if f.input.count < length+extra {
			return true, nil
		}
		f.input.take(length)
		repeat += f.input.take(extra)
		if symbol == 16 && f.lengthsRead == 0 || f.lengthsRead+repeat > len(lengths) {
			return false, dataError("invalid bit length repeat")
		}
		for range repeat {
			lengths[f.lengthsRead] = value
			f.lengthsRead++
		}
	}
	switch {
	case lengths[endOfBlock] == 0:
		return false, dataError("invalid code -- missing end-of-block")
	case !codes.literals.build(lengths[:f.literalCount], true):
		return false, dataError("invalid literal/lengths set")
	case !codes.distances.build(lengths[f.literalCount:], true):
		return false, dataError("invalid distances set")
	}
	f.literals, f.distances, f.state = &codes.literals, &codes.distances, inCodedBlock
	return false, nil
}

// span is the values that a length or distance symbol stands for (RFC 1951, 3.2.5).
type span struct {
	base      uint16
	extraBits uint8
}

var lengthSpans, distanceSpans = func() (lengths, distances [32]span) {
	for i, base := 0, 3; i < lengthSymbols-1; i++ {
		lengths[i] = span{uint16(base), uint8(max(i/4-1, 0))}
		base += 1 << lengths[i].extraBits
	}
	lengths[lengthSymbols-1] = span{258, 0}
	for i, base := 0, 1; i < distanceSymbols; i++ {
		distances[i] = span{uint16(base), uint8(max(i/2-1, 0))}
		base += 1 << distances[i].extraBits
	}
	return lengths, distances
}()

// readSymbols is the hot loop, so it keeps the reader's state in variables. An item is at most 48
// bits. It is decoded as if the input went on, and dropped if it proves longer than the input.
func (f *inflater) readSymbols() (starved bool, err error) {
	src, next, bits, count := f.input.src, f.input.next, f.input.bits, int(f.input.count)
	out, end := f.buffer[:cap(f.buffer)], len(f.buffer)
	literals, distances := f.literals, f.distances
	for end <= len(out)-matchRoom {
		if next+8 <= len(src) {
			// The bits above count are those of the next byte, so they will be the same next time.
			bits |= binary.LittleEndian.Uint64(src[next:]) << (count & 63)
			next += (63 - count) >> 3
			count |= 56
		} else {
			for ; count < 56 && next < len(src); next++ {
				bits |= uint64(src[next]) << (count & 63)
				count += 8
			}
		}

		entry := literals.table[bits&(1<<tableBits-1)]
		if entry == 0 {
			entry = literals.decodeLong(bits)
		}
		symbol, used := int(entry>>4), int(entry&15)
		if starved = used > count; starved {
			break
		}
		if symbol < endOfBlock {
			out[end] = byte(symbol)
			end++
			bits >>= used
			count -= used
			continue
		}
		if symbol == endOfBlock {
			bits >>= used
			count -= used
			f.endBlock()
			break
		}
		if symbol > endOfBlock+lengthSymbols {
			err = dataError("invalid literal/length code")
			break
		}

		s := lengthSpans[(symbol-endOfBlock-1)&31]
		length := int(s.base) + int(bits>>used)&(1<<(s.extraBits&15)-1)
		used += int(s.extraBits)
		if entry = distances.table[bits>>(used&63)&(1<<tableBits-1)]; entry == 0 {
			entry = distances.decodeLong(bits >> (used & 63))
		}
		symbol = int(entry >> 4)
		used += int(entry & 15)
		s = distanceSpans[symbol&31]
		distance := int(s.base) + int(bits>>(used&63))&(1<<(s.extraBits&15)-1)
		used += int(s.extraBits)
		if starved = used > count; starved {
			break
		}
		if symbol >= distanceSymbols {
			err = dataError("invalid distance code")
			break
		}
		if distance > end {
			err = dataError("invalid distance too far back")
			break
		}
		bits >>= used & 63
		count -= used

		from, to := end-distance, end
		end += length
		if distance >= 8 {
			for ; to < end; from, to = from+8, to+8 {
				binary.LittleEndian.PutUint64(out[to:], binary.LittleEndian.Uint64(out[from:]))
			}
		} else {
			for to < end {
				to += copy(out[to:end], out[from:to])
			}
		}
	}
	f.input.next, f.input.bits, f.input.count = next, bits&(1<<count-1), uint(count)
	f.buffer = out[:end]
	return starved, err
}
