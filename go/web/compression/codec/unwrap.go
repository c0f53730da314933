package codec

import (
	"bytes"
	"encoding/binary"
	"hash"
	"hash/adler32"
	"hash/crc32"
)

const (
	gzipID1, gzipID2 = 0x1f, 0x8b

	gzipHasHeaderCRC = 1 << 1
	gzipHasExtra     = 1 << 2
	gzipHasName      = 1 << 3
	gzipHasComment   = 1 << 4
	gzipReserved     = 0xe0

	zlibHasDictionary = 1 << 5
)

// part is a place in a zlib or gzip stream. Those of a gzip header are in its order.
type part int

const (
	signature part = iota
	dictionaryID
	gzipMethod
	gzipOrigin
	gzipExtraLength
	gzipExtra
	gzipName
	gzipComment
	gzipHeaderCRC
	compressedData
	dataChecksum
	dataSize
	pastStream
)

// fieldSizes has the parts that are read whole. The others are read a byte at a time.
var fieldSizes = [pastStream]int{
	signature: 2, dictionaryID: 4, gzipMethod: 2, gzipOrigin: 6, gzipExtraLength: 2, gzipHeaderCRC: 2, dataChecksum: 4, dataSize: 4,
}

// unwrapper decodes the deflate formats: it reads and checks what is around the inflater's data.
type unwrapper struct {
	format  Format
	options Options
	part    part
	field   []byte

	gzipFlags byte
	extraLeft int
	headerCRC uint32

	inflater inflater
	failure  error // reported once the output before it has been taken
	checksum hash.Hash32
	size     uint32
}

func newUnwrapper(format Format, options Options) *unwrapper {
	options.Dictionary = bytes.Clone(options.Dictionary)
	u := &unwrapper{format: format, options: options}
	if format == Raw {
		u.beginData(options.Dictionary)
	}
	return u
}

func (u *unwrapper) Footprint() int {
	return cap(u.inflater.buffer) + len(u.options.Dictionary) + 8<<10
}

func (u *unwrapper) Step(dst, src []byte, flush Flush) (p Progress, err error) {
	// Empty blocks and long headers are work without output.
	input := src[:min(len(src), 8*inputPerStep)]
	for starved := false; ; {
		n := copy(dst[p.Written:], u.inflater.pending())
		if u.checksum != nil {
			u.checksum.Write(dst[p.Written:][:n])
		}
		u.size += uint32(n)
		u.inflater.delivered += n
		p.Written += n

		switch {
		case len(u.inflater.pending()) > 0:
			p.More = true
			return p, nil
		case u.failure != nil:
			return p, u.failure
		case starved:
			if p.More = p.Read < len(src); !p.More && flush == Finish {
				return p, ErrTruncated
			}
			return p, nil
		case u.part == pastStream:
			// Zeros after a member are padding.
			if u.format != Gzip || !u.options.Members || p.Read == len(src) || src[p.Read] == 0 {
				p.Ended = true
				return p, nil
			}
			u.part, u.headerCRC = signature, 0
		case u.part == compressedData && u.inflater.state == pastLastBlock:
			if u.part = dataChecksum; u.format == Raw {
				u.part = pastStream
			}
		case u.part == compressedData:
			n, starved, u.failure = u.inflater.decode(input[p.Read:])
			p.Read += n
		case p.Read == len(input):
			starved = true
		default:
			u.failure = u.readByte(input[p.Read])
			p.Read++
		}
	}
}

func (u *unwrapper) readByte(b byte) error {
	u.field = append(u.field, b)
	if len(u.field) < fieldSizes[u.part] {
		return nil
	}
	field := u.field
	u.field = u.field[:0]
	if u.part < gzipHeaderCRC {
		u.headerCRC = crc32.Update(u.headerCRC, crc32.IEEETable, field)
	}
	switch u.part {
	case signature:
		return u.readSignature(field)
	case dictionaryID:
		if len(u.options.Dictionary) == 0 {
			return &Error{"Z_NEED_DICT", 2, "Missing dictionary"}
		}
		if binary.BigEndian.Uint32(field) != adler32.Checksum(u.options.Dictionary) {
			return &Error{"Z_NEED_DICT", 2, "Bad dictionary"}
		}
		u.beginData(u.options.Dictionary)
	case dataChecksum:
		sum := binary.BigEndian.Uint32(field)
		if u.part = pastStream; u.format == Gzip {
			sum, u.part = binary.LittleEndian.Uint32(field), dataSize
		}
		if sum != u.checksum.Sum32() {
			return dataError("incorrect data check")
		}
	case dataSize:
		if binary.LittleEndian.Uint32(field) != u.size {
			return dataError("incorrect length check")
		}
		u.part = pastStream
	default:
		return u.readGzipField(field)
	}
	return nil
}

func (u *unwrapper) readSignature(field []byte) error {
	if u.format != Zlib && field[0] == gzipID1 && field[1] == gzipID2 {
		u.format, u.part = Gzip, gzipMethod
		return nil
	}
	windowBits := int(field[0]>>4) + 8
	switch {
	case u.format == Gzip || binary.BigEndian.Uint16(field)%31 != 0:
		return dataError("incorrect header check")
	case field[0]&15 != methodDeflate:
		return dataError("unknown compression method")
	case windowBits > maxWindowBits || u.options.WindowBits != 0 && windowBits > u.options.WindowBits:
		return dataError("invalid window size")
	}
	u.format, u.part = Zlib, dictionaryID
	if field[1]&zlibHasDictionary == 0 {
		u.beginData(nil)
	}
	return nil
}

func (u *unwrapper) readGzipField(field []byte) error {
	switch u.part {
	case gzipMethod:
		if field[0] != methodDeflate {
			return dataError("unknown compression method")
		}
		if u.gzipFlags = field[1]; u.gzipFlags&gzipReserved != 0 {
			return dataError("unknown header flags set")
		}
	case gzipExtraLength:
		u.extraLeft = int(binary.LittleEndian.Uint16(field))
	case gzipExtra:
		if u.extraLeft--; u.extraLeft > 0 {
			return nil
		}
	case gzipName, gzipComment:
		if field[0] != 0 {
			return nil
		}
	case gzipHeaderCRC:
		if binary.LittleEndian.Uint16(field) != uint16(u.headerCRC) {
			return dataError("header crc mismatch")
		}
	}
	for u.part++; !u.headerHas(u.part); {
		u.part++
	}
	if u.part == compressedData {
		u.beginData(nil)
	}
	return nil
}

func (u *unwrapper) headerHas(p part) bool {
	switch p {
	case gzipExtraLength:
		return u.gzipFlags&gzipHasExtra != 0
	case gzipExtra:
		return u.extraLeft > 0
	case gzipName:
		return u.gzipFlags&gzipHasName != 0
	case gzipComment:
		return u.gzipFlags&gzipHasComment != 0
	case gzipHeaderCRC:
		return u.gzipFlags&gzipHasHeaderCRC != 0
	}
	return true
}

func (u *unwrapper) beginData(dictionary []byte) {
	u.inflater.reset(dictionary)
	u.part, u.checksum, u.size = compressedData, newChecksum(u.format), 0
}
