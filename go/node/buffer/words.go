package buffer

import "encoding/binary"

// The codecs work on 64-bit words, which hold eight bytes or four lanes of 16 bits.

const (
	eachByte = 0x0101010101010101
	eachLane = 0x0001000100010001
)

func word(data []byte) uint64 { return binary.LittleEndian.Uint64(data) }

func fourUnits(units []uint16) uint64 {
	_ = units[3]
	return uint64(units[0]) | uint64(units[1])<<16 | uint64(units[2])<<32 | uint64(units[3])<<48
}

func putFourUnits(units []uint16, lanes uint64) {
	_ = units[3]
	units[0], units[1], units[2], units[3] = uint16(lanes), uint16(lanes>>16), uint16(lanes>>32), uint16(lanes>>48)
}

// spread puts each of four bytes in a lane.
func spread(bytes uint32) uint64 {
	lanes := uint64(bytes)
	lanes = (lanes | lanes<<16) & 0x0000ffff0000ffff
	return (lanes | lanes<<8) & (0xff * eachLane)
}

// gather takes the low byte of each lane.
func gather(lanes uint64) uint32 {
	lanes &= 0xff * eachLane
	lanes = (lanes | lanes>>8) & 0x0000ffff0000ffff
	return uint32(lanes | lanes>>16)
}

// countLanes returns how many lanes have any of the bits of a mask, which must leave out the lowest.
func countLanes(lanes uint64, mask uint16) int {
	return int((lanes&(uint64(mask)*eachLane)>>1 + 0x7fff*eachLane) >> 15 & eachLane * eachLane >> 48)
}

// narrowASCII copies eight ASCII units at a time for as long as it can, and returns what is left of both.
func narrowASCII(target []byte, units []uint16) ([]byte, []uint16) {
	for ; len(units) >= 8 && len(target) >= 8; target, units = target[8:], units[8:] {
		first, second := fourUnits(units), fourUnits(units[4:])
		if (first|second)&(0xff80*eachLane) != 0 {
			break
		}
		binary.LittleEndian.PutUint32(target, gather(first))
		binary.LittleEndian.PutUint32(target[4:], gather(second))
	}
	return target, units
}

// widen copies eight bytes at a time into units, and returns what is left of both.
func widen(units []uint16, data []byte) ([]uint16, []byte) {
	for ; len(data) >= 8 && len(units) >= 8; units, data = units[8:], data[8:] {
		bytes := word(data)
		putFourUnits(units, spread(uint32(bytes)))
		putFourUnits(units[4:], spread(uint32(bytes>>32)))
	}
	return units, data
}
