package codec

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash"
	"hash/adler32"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/flate"
)

const (
	maxWindowBits       = 15
	defaultDeflateLevel = 6
	methodDeflate       = 8
)

// compressors keeps finished ones by level, as making one costs more than a short input does.
var compressors [flate.BestCompression - flate.HuffmanOnly + 1]sync.Pool

// deflater writes the zlib (RFC 1950) or gzip (RFC 1952) wrapper itself, so that the compressor
// within can be replaced in mid-stream.
type deflater struct {
	output      *bytes.Buffer
	format      Format
	windowBits  int
	level       int
	dictionary  []byte // until the first compressor has it
	wroteHeader bool
	compressor  *flate.Writer // made on first use
	pool        *sync.Pool    // where it returns
	checksum    hash.Hash32
	size        uint32
}

func newDeflater(output *bytes.Buffer, format Format, options Options) (*deflater, error) {
	d := &deflater{output: output, format: format, windowBits: options.WindowBits, checksum: newChecksum(format)}
	if d.windowBits == 0 {
		d.windowBits = maxWindowBits
	}
	if d.windowBits < 8 || d.windowBits > maxWindowBits {
		return nil, fmt.Errorf("a deflate window cannot have %d bits", d.windowBits)
	}
	if format != Gzip {
		d.dictionary = bytes.Clone(options.Dictionary)
	}
	return d, d.tune(options.level(flate.DefaultCompression), options.HuffmanOnly)
}

func newChecksum(format Format) hash.Hash32 {
	switch format {
	case Gzip:
		return crc32.NewIEEE()
	case Zlib:
		return adler32.New()
	}
	return nil
}

func (d *deflater) tune(level int, huffmanOnly bool) error {
	switch {
	case level < flate.DefaultCompression || level > flate.BestCompression:
		return fmt.Errorf("deflate has no level %d", level)
	case huffmanOnly && level != flate.NoCompression:
		level = flate.HuffmanOnly
	case level == flate.DefaultCompression:
		level = defaultDeflateLevel
	}
	if level != d.level {
		d.level = level
		d.dropCompressor()
	}
	return nil
}

func (d *deflater) begin() (err error) {
	if d.compressor != nil {
		return nil
	}
	if !d.wroteHeader {
		d.wroteHeader = true
		d.output.Write(d.header())
	}
	if d.windowBits < maxWindowBits && d.level > flate.NoCompression {
		d.compressor, err = flate.NewWriterWindow(d.output, 1<<d.windowBits)
	} else {
		d.pool = &compressors[d.level-flate.HuffmanOnly]
		if d.compressor, _ = d.pool.Get().(*flate.Writer); d.compressor == nil {
			d.compressor, err = flate.NewWriter(d.output, d.level)
		}
	}
	if err != nil {
		return err
	}
	d.compressor.ResetDict(d.output, d.dictionary)
	d.dictionary = nil
	return nil
}

func (d *deflater) dropCompressor() {
	if d.pool != nil {
		d.compressor.ResetDict(nil, nil)
		d.pool.Put(d.compressor)
	}
	d.compressor, d.pool = nil, nil
}

func (d *deflater) header() []byte {
	var effort byte // zlib's FLEVEL
	switch {
	case d.level > defaultDeflateLevel:
		effort = 3
	case d.level == defaultDeflateLevel:
		effort = 2
	case d.level > flate.BestSpeed:
		effort = 1
	}
	switch d.format {
	case Gzip:
		const unix = 3
		var extraFlags byte
		if d.level == flate.BestCompression {
			extraFlags = 2
		} else if effort == 0 {
			extraFlags = 4
		}
		return []byte{gzipID1, gzipID2, methodDeflate, 0, 0, 0, 0, 0, extraFlags, unix}
	case Zlib:
		fields := uint16(d.windowBits-8)<<12 | methodDeflate<<8 | uint16(effort)<<6
		if len(d.dictionary) > 0 {
			fields |= zlibHasDictionary
		}
		header := binary.BigEndian.AppendUint16(nil, fields+31-fields%31)
		if len(d.dictionary) > 0 {
			header = binary.BigEndian.AppendUint32(header, adler32.Checksum(d.dictionary))
		}
		return header
	}
	return nil
}

func (d *deflater) Write(p []byte) (int, error) {
	if err := d.begin(); err != nil {
		return 0, err
	}
	if d.checksum != nil {
		d.checksum.Write(p)
	}
	d.size += uint32(len(p))
	return d.compressor.Write(p)
}

func (d *deflater) flush(kind Flush) error {
	if err := d.begin(); err != nil {
		return err
	}
	err := d.compressor.Flush()
	if kind == FullFlush {
		d.dropCompressor()
	}
	return err
}

func (d *deflater) Close() error {
	if err := d.begin(); err != nil {
		return err
	}
	if err := d.writeLastBlock(); err != nil {
		return err
	}
	d.dropCompressor()
	switch d.format {
	case Gzip:
		d.output.Write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, d.checksum.Sum32()), d.size))
	case Zlib:
		d.output.Write(d.checksum.Sum(nil))
	}
	return nil
}

func (d *deflater) writeLastBlock() error {
	if d.level != flate.NoCompression {
		return d.compressor.Close()
	}
	// As in zlib, this level has only stored blocks. A flush ends with an empty one, which is marked as the last.
	const emptyStoredBlock = 5
	if err := d.compressor.Flush(); err != nil {
		return err
	}
	d.output.Bytes()[d.output.Len()-emptyStoredBlock] |= 1
	return nil
}

func (d *deflater) footprint() int {
	if d.compressor == nil {
		return len(d.dictionary)
	}
	return 1 << 20
}
