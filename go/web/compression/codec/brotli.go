package codec

import (
	"cmp"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/andybalholm/brotli"
)

const (
	defaultBrotliWindowBits = 22
	maxBrotliWindowBits     = 24
)

var errBrotliDictionary = errors.New("brotli dictionaries are not supported")

type brotliWriter struct {
	*brotli.Writer
	windowBits, size int
}

func newBrotliWriter(output io.Writer, options Options) (*brotliWriter, error) {
	if len(options.Dictionary) > 0 {
		return nil, errBrotliDictionary
	}
	windowBits := min(max(cmp.Or(options.WindowBits, defaultBrotliWindowBits), 10), maxBrotliWindowBits)
	quality := min(max(options.level(brotli.BestCompression), brotli.BestSpeed), brotli.BestCompression)
	return &brotliWriter{Writer: brotli.NewWriterOptions(output, brotli.WriterOptions{Quality: quality, LGWin: windowBits}), windowBits: windowBits}, nil
}

func (w *brotliWriter) Write(p []byte) (int, error) {
	w.size = min(w.size+len(p), 1<<w.windowBits)
	return w.Writer.Write(p)
}

func (w *brotliWriter) flush(Flush) error { return w.Flush() }

func (w *brotliWriter) footprint() int { return 1<<20 + 10*w.size }

// brotliDecoder relies on the library's reader going on after its source has failed, as long as
// the source gave no bytes with the error. So the source reports io.EOF whenever it is empty.
type brotliDecoder struct {
	reader *brotli.Reader
	source sliceReader
	held   int // bytes that the reader has taken and not used, which the caller will bring again
	ended  bool
}

type sliceReader struct{ rest []byte }

func (r *sliceReader) Read(p []byte) (int, error) {
	if len(r.rest) == 0 {
		return 0, io.EOF
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

func newBrotliDecoder(options Options) (Codec, error) {
	if len(options.Dictionary) > 0 {
		return nil, errBrotliDictionary
	}
	d := &brotliDecoder{}
	d.reader = brotli.NewReader(&d.source)
	return d, nil
}

func (d *brotliDecoder) Footprint() int {
	return 64<<10 + d.field("ringbuffer").Cap()
}

// field reads what the reader does not export, such as how much input follows the stream's end.
func (d *brotliDecoder) field(name string) reflect.Value {
	return reflect.ValueOf(d.reader).Elem().FieldByName(name)
}

func (d *brotliDecoder) Step(dst, src []byte, flush Flush) (p Progress, err error) {
	if d.ended {
		return Progress{Ended: true}, nil
	}
	input := src[:min(len(src), 8*inputPerStep)]
	d.source.rest = input[min(d.held, len(input)):]
	for p.Written < len(dst) && err == nil {
		var n int
		n, err = d.reader.Read(dst[p.Written:])
		p.Written += n
	}
	d.held = d.field("in").Len()
	p.Read = max(len(input)-len(d.source.rest)-d.held, 0)
	d.source.rest = nil

	switch {
	case err == nil:
		p.More = true
	case err == io.EOF || strings.HasSuffix(err.Error(), "excessive input"):
		d.ended, p.Ended = true, true
	case err != io.ErrUnexpectedEOF:
		return p, brotliError(err)
	case p.Read < len(src):
		p.More = true
	case flush == Finish:
		return p, ErrTruncated
	}
	return p, nil
}

func brotliError(err error) error {
	code := reflect.ValueOf(err)
	if !code.CanInt() {
		return err
	}
	return &Error{"ERR__ERROR_FORMAT_" + strings.TrimPrefix(err.Error(), "brotli: "), int(code.Int()), "Decompression failed"}
}
