package codec

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/klauspost/compress/zstd"
)

const (
	zstdMagic           = "\x28\xb5\x2f\xfd"
	zstdDictionaryMagic = "\x37\xa4\x30\xec"
	zstdMaxBlock        = 128 << 10
	// The windows that the reference library writes at its default level, and reads by default.
	defaultZstdWindowBits = 21
	maxZstdWindowBits     = 27
)

var (
	errZstdMagic      = &Error{"ZSTD_error_prefix_unknown", 10, "Unknown frame descriptor"}
	errZstdWindow     = &Error{"ZSTD_error_frameParameter_windowTooLarge", 16, "Frame requires too much memory for decoding"}
	errZstdCorrupt    = &Error{"ZSTD_error_corruption_detected", 20, "Data corruption detected"}
	errZstdChecksum   = &Error{"ZSTD_error_checksum_wrong", 22, "Restored data doesn't match checksum"}
	errZstdDictionary = &Error{"ZSTD_error_dictionary_wrong", 32, "Dictionary mismatch"}
	errZstdSize       = &Error{"ZSTD_error_srcSize_wrong", 72, "Src size is incorrect"}
)

type zstdWriter struct {
	*zstd.Encoder
	window  int
	pledged *int64
	size    int64
}

func newZstdWriter(output io.Writer, options Options) (*zstdWriter, error) {
	w := &zstdWriter{window: 1 << min(max(cmp.Or(options.WindowBits, defaultZstdWindowBits), 10), maxZstdWindowBits), pledged: options.Size}
	settings := []zstd.EOption{
		zstd.WithEncoderConcurrency(1), // which starts no goroutine
		zstd.WithEncoderLevel(zstd.EncoderLevelFromZstd(cmp.Or(options.level(0), 3))),
		zstd.WithWindowSize(w.window),
		zstd.WithEncoderCRC(options.Checksum),
		zstd.WithZeroFrames(true),
		zstd.WithLowerEncoderMem(true),
	}
	if dictionary := bytes.Clone(options.Dictionary); bytes.HasPrefix(dictionary, []byte(zstdDictionaryMagic)) {
		settings = append(settings, zstd.WithEncoderDict(dictionary))
	} else if len(dictionary) > 0 {
		settings = append(settings, zstd.WithEncoderDictRaw(0, dictionary))
	}
	var err error
	if w.Encoder, err = zstd.NewWriter(output, settings...); err == nil && w.pledged != nil {
		w.ResetContentSize(output, *w.pledged)
	}
	return w, err
}

func (w *zstdWriter) Write(p []byte) (int, error) {
	if w.size += int64(len(p)); w.pledged != nil && w.size > *w.pledged {
		return 0, errZstdSize
	}
	return w.Encoder.Write(p)
}

func (w *zstdWriter) Close() error {
	if w.pledged != nil && w.size != *w.pledged {
		return errZstdSize
	}
	return w.Encoder.Close()
}

func (w *zstdWriter) flush(Flush) error { return w.Flush() }

func (w *zstdWriter) footprint() int { return 2<<20 + w.window }

// zstdDecoder finds the blocks of a frame (RFC 8878, 3.1.1) and gives the library one whole block
// at a time, since the library cannot pause for input.
type zstdDecoder struct {
	decoder *zstd.Decoder
	options Options
	frames  int

	item    []byte       // the header or block that is being gathered
	skip    int64        // what is left of a skippable frame
	inFrame bool         // the header has been read
	header  zstd.Header  // of that frame
	source  bytes.Buffer // what the library reads
	block   []byte       // room for a block's output
	pending []byte       // output that has not been taken
}

func newZstdDecoder(options Options) (Codec, error) {
	options.WindowBits = min(cmp.Or(options.WindowBits, maxZstdWindowBits), 30)
	settings := []zstd.DOption{
		zstd.WithDecoderConcurrency(1), // which starts no goroutine
		zstd.WithDecoderLowmem(true),
		zstd.WithDecoderMaxWindow(1 << options.WindowBits),
	}
	if dictionary := bytes.Clone(options.Dictionary); bytes.HasPrefix(dictionary, []byte(zstdDictionaryMagic)) {
		settings = append(settings, zstd.WithDecoderDicts(dictionary))
	} else if len(dictionary) > 0 {
		settings = append(settings, zstd.WithDecoderDictRaw(0, dictionary))
	}
	decoder, err := zstd.NewReader(nil, settings...)
	if err != nil {
		return nil, err
	}
	return &zstdDecoder{decoder: decoder, options: options}, nil
}

func (d *zstdDecoder) window() uint64 {
	if d.header.SingleSegment {
		return d.header.FrameContentSize
	}
	return d.header.WindowSize
}

func (d *zstdDecoder) Footprint() int {
	return 4*len(d.block) + int(min(d.window(), 1<<d.options.WindowBits))
}

func (d *zstdDecoder) Step(dst, src []byte, flush Flush) (p Progress, err error) {
	for err == nil {
		n := copy(dst[p.Written:], d.pending)
		d.pending = d.pending[n:]
		p.Written += n
		rest := src[p.Read:]
		between := d.frames > 0 && !d.inFrame && d.skip == 0 && len(d.item) == 0

		switch need := d.itemSize() - len(d.item); {
		case len(d.pending) > 0 || p.Read >= 8*inputPerStep:
			p.More = true
			return p, nil
		case between && (!d.options.Members || len(rest) == 0 || !beginsZstdFrame(rest[:1])):
			p.Ended = true
			return p, nil
		case need == 0 && d.inFrame:
			err = d.decodeBlock()
		case need == 0:
			err = d.readHeader()
		case len(rest) == 0 && flush == Finish:
			err = ErrTruncated
		case len(rest) == 0:
			return p, nil
		case d.skip > 0:
			n = int(min(d.skip, int64(len(rest))))
			d.skip -= int64(n)
			p.Read += n
		case need > zstdMaxBlock+4:
			err = errZstdCorrupt
		default:
			n = min(need, len(rest))
			d.item = append(d.item, rest[:n]...)
			p.Read += n
			if !d.inFrame && !beginsZstdFrame(d.item) {
				err = errZstdMagic
			}
		}
	}
	return p, err
}

func beginsZstdFrame(start []byte) bool {
	n := min(len(start), len(zstdMagic))
	return string(start[:n]) == zstdMagic[:n] || start[0]&0xf0 == 0x50 && string(start[1:n]) == "\x2a\x4d\x18"[:n-1]
}

const (
	zstdRawBlock = iota
	zstdRunBlock
	zstdCompressedBlock
)

func (d *zstdDecoder) blockHeader() (last bool, kind, size int) {
	fields := int(d.item[0]) | int(d.item[1])<<8 | int(d.item[2])<<16
	return fields&1 == 1, fields >> 1 & 3, fields >> 3
}

// itemSize is the size of the header or block being gathered, as far as its start tells.
func (d *zstdDecoder) itemSize() int {
	switch {
	case d.inFrame && len(d.item) < 3:
		return 3
	case d.inFrame:
		last, kind, size := d.blockHeader()
		if kind == zstdRunBlock {
			size = 1
		}
		if last && d.header.HasCheckSum {
			size += 4
		}
		return 3 + size
	case len(d.item) < 5:
		return 5
	case d.item[0] != zstdMagic[0]:
		return 8
	}
	descriptor := d.item[4]
	size := 5 + [...]int{0, 1, 2, 4}[descriptor&3] + [...]int{0, 2, 4, 8}[descriptor>>6]
	if singleSegment := descriptor&0x20 != 0; !singleSegment || descriptor>>6 == 0 {
		size++ // the window, or else a size of one byte
	}
	return size
}

func (d *zstdDecoder) readHeader() error {
	if err := d.header.Decode(d.item); err != nil {
		return errZstdCorrupt
	}
	item := d.item
	d.item = d.item[:0]
	d.frames++
	if d.header.Skippable {
		d.skip = int64(d.header.SkippableSize)
		return nil
	}
	if d.window() > 1<<d.options.WindowBits {
		return errZstdWindow
	}
	d.inFrame = true
	d.source.Reset()
	d.source.Write(item)
	// The wrapper hides the buffer, which the library would otherwise decode at once.
	return d.decoder.Reset(struct{ io.Reader }{&d.source})
}

func (d *zstdDecoder) decodeBlock() error {
	last, kind, size := d.blockHeader()
	item := d.item
	d.item = d.item[:0]
	// The library would read on past a block without output: one with no literals and no sequences.
	empty := size == 0 && kind < zstdCompressedBlock || kind == zstdCompressedBlock && string(item[3:]) == "\x00\x00"
	if empty && !last {
		return nil
	}
	d.source.Write(item)
	d.inFrame = !last
	if size := int(min(max(d.window(), zstd.MinWindowSize), zstdMaxBlock)); len(d.block) <= size {
		d.block = make([]byte, size+1)
	}
	n, err := d.decoder.Read(d.block)
	d.pending = d.block[:n]
	switch {
	case n == len(d.block):
		return errZstdCorrupt
	case err == nil || err == io.EOF && last:
		return nil
	case errors.Is(err, zstd.ErrCRCMismatch):
		return errZstdChecksum
	case errors.Is(err, zstd.ErrUnknownDictionary):
		return errZstdDictionary
	}
	return errZstdCorrupt
}
