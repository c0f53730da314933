package codec

import "math/bits"

const (
	maxCodeLength = 15
	tableBits     = 10
	maxSymbols    = 288
	// noSymbol is what bits that begin no code decode to. It is out of every alphabet's range.
	noSymbol = 0xfff
)

// huffman decodes a canonical prefix code (RFC 1951, 3.2.2).
type huffman struct {
	// table has symbol<<4 | length for the next tableBits of input, or zero if the code is longer.
	table [1 << tableBits]uint16
	// counts has the number of codes of each length, and symbols the symbols in their codes' order.
	counts  [maxCodeLength + 1]uint16
	symbols [maxSymbols]uint16
}

// build reports whether the lengths make a code. They must use up all bit strings, unless sparse
// allows there to be a single code of one bit, or none.
func (h *huffman) build(lengths []uint8, sparse bool) bool {
	clear(h.counts[:])
	for _, length := range lengths {
		h.counts[length]++
	}
	var nextCode, nextIndex [maxCodeLength + 1]uint16
	code, used := 0, 0
	for length := 1; length <= maxCodeLength; length++ {
		code <<= 1
		nextCode[length], nextIndex[length] = uint16(code), uint16(used)
		code += int(h.counts[length])
		used += int(h.counts[length])
		if code > 1<<length {
			return false
		}
	}
	if code < 1<<maxCodeLength && (!sparse || used != int(h.counts[1])) {
		return false
	}

	clear(h.table[:])
	for symbol, length := range lengths {
		if length == 0 {
			continue
		}
		h.symbols[nextIndex[length]] = uint16(symbol)
		nextIndex[length]++
		if length <= tableBits {
			for i := int(bits.Reverse16(nextCode[length]) >> (16 - length)); i < len(h.table); i += 1 << length {
				h.table[i] = uint16(symbol)<<4 | uint16(length)
			}
		}
		nextCode[length]++
	}
	return true
}

// decode returns symbol<<4 | length for the code in the low bits of input.
func (h *huffman) decode(input uint64) uint16 {
	if entry := h.table[input&(1<<tableBits-1)]; entry != 0 {
		return entry
	}
	return h.decodeLong(input)
}

func (h *huffman) decodeLong(input uint64) uint16 {
	// rank is the code read so far, less the first code of its length.
	rank, index := 0, 0
	for length := 1; length <= maxCodeLength; length++ {
		rank = rank<<1 | int(input&1)
		input >>= 1
		count := int(h.counts[length])
		if rank < count {
			return h.symbols[index+rank]<<4 | uint16(length)
		}
		rank -= count
		index += count
	}
	return noSymbol<<4 | 1
}
