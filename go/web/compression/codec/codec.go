// Package codec compresses and decompresses in steps: the caller brings input as it arrives, and
// room for output as it wants some. A codec is plain memory, with no goroutine, so one that is
// abandoned needs no closing. Its output depends on its input and options alone.
package codec

import "fmt"

// Format names a compressed format.
type Format string

// The formats. Auto is for decoding only: it is Gzip or Zlib, as the header says.
const (
	Raw    Format = "deflate-raw"
	Zlib   Format = "deflate"
	Gzip   Format = "gzip"
	Auto   Format = "auto"
	Brotli Format = "brotli"
	Zstd   Format = "zstd"
)

// Flush says what is to follow the input of a step.
type Flush int

const (
	// NoFlush lets an encoder hold input back.
	NoFlush Flush = iota
	// SyncFlush makes all input so far decodable.
	SyncFlush
	// FullFlush also lets decoding begin here, in the deflate formats.
	FullFlush
	// Finish says that no input follows. It is an error for a decoder that is not at an end.
	Finish
)

// Options tune a codec. A format ignores those that it has no use for.
type Options struct {
	// Level is on the format's own scale. Nil is the format's default.
	Level *int `json:"level"`
	// WindowBits is the logarithm of the window's size, or for a decoder of the largest one that
	// it accepts. Zero is the format's default.
	WindowBits int `json:"windowBits"`
	// HuffmanOnly keeps a deflate encoder from looking for matches.
	HuffmanOnly bool   `json:"huffmanOnly"`
	Dictionary  []byte `json:"dictionary"`
	// Members lets a gzip or zstd decoder go on to a stream that follows the first.
	Members bool `json:"members"`
	// Checksum makes a zstd encoder write one.
	Checksum bool `json:"checksum"`
	// Size is the number of bytes that a zstd encoder will be given, if known.
	Size *int64 `json:"size"`
}

// Progress is what one step did.
type Progress struct {
	Read, Written int
	// More asks for another step, with the input that is left and the same Flush.
	More bool
	// Ended says that a whole stream has been put out. Input that is left then is not part of it.
	Ended bool
}

// A Codec is an encoder or a decoder, for one goroutine at a time.
type Codec interface {
	// Step does a bounded amount of work, and keeps neither slice. There must be room in dst.
	// What it wrote is good even if it fails. After a failure the codec is not to be used.
	Step(dst, src []byte, flush Flush) (Progress, error)
	// Footprint is roughly the most memory that the codec holds, by what it has seen so far.
	Footprint() int
}

// Error is a fault in the data, with the name and number that the format's C library gives it.
type Error struct {
	Code    string `json:"code"`
	Errno   int    `json:"errno"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// ErrTruncated is the failure of a decoder whose input finishes too soon.
var ErrTruncated = &Error{"Z_BUF_ERROR", -5, "unexpected end of file"}

// NewDecoder returns a codec that decompresses.
func NewDecoder(format Format, options Options) (Codec, error) {
	switch format {
	case Raw, Zlib, Gzip, Auto:
		return newUnwrapper(format, options), nil
	case Brotli:
		return newBrotliDecoder(options)
	case Zstd:
		return newZstdDecoder(options)
	}
	return nil, fmt.Errorf("cannot decompress the format %q", format)
}

// NewEncoder returns a codec that compresses.
func NewEncoder(format Format, options Options) (*Encoder, error) {
	e := &Encoder{}
	var err error
	switch format {
	case Raw, Zlib, Gzip:
		e.writer, err = newDeflater(&e.output, format, options)
	case Brotli:
		e.writer, err = newBrotliWriter(&e.output, options)
	case Zstd:
		e.writer, err = newZstdWriter(&e.output, options)
	default:
		err = fmt.Errorf("cannot compress to the format %q", format)
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

func (o Options) level(otherwise int) int {
	if o.Level == nil {
		return otherwise
	}
	return *o.Level
}
