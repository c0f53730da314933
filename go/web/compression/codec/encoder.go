package codec

import (
	"bytes"
	"errors"
	"io"
)

// inputPerStep bounds the time that a step of an encoder takes.
const inputPerStep = 128 << 10

// writer is a library's compressor.
type writer interface {
	io.WriteCloser
	flush(Flush) error
	footprint() int
}

// Encoder is a Codec that compresses.
type Encoder struct {
	writer writer
	output bytes.Buffer
	// flushed is the strongest flush since the last input, which need not be done again.
	flushed Flush
}

// Step implements Codec.
func (e *Encoder) Step(dst, src []byte, flush Flush) (p Progress, err error) {
	if e.output.Len() == 0 && e.flushed != Finish {
		p.Read = min(len(src), inputPerStep)
		if p.Read > 0 {
			e.flushed = NoFlush
			_, err = e.writer.Write(src[:p.Read])
		}
		if err == nil && p.Read == len(src) && flush > e.flushed {
			e.flushed = flush
			if flush == Finish {
				err = e.writer.Close()
			} else {
				err = e.writer.flush(flush)
			}
		}
	}
	p.Written = copy(dst, e.output.Next(len(dst)))
	p.Ended = e.flushed == Finish && e.output.Len() == 0
	p.More = !p.Ended && (e.output.Len() > 0 || p.Read < len(src) || flush > e.flushed)
	return p, err
}

// Footprint implements Codec.
func (e *Encoder) Footprint() int {
	if e.flushed == Finish {
		return e.output.Cap()
	}
	return e.output.Cap() + e.writer.footprint()
}

// Tune changes the level of a deflate encoder, for the input that follows.
func (e *Encoder) Tune(level int, huffmanOnly bool) error {
	d, ok := e.writer.(*deflater)
	if !ok {
		return errors.New("only the deflate formats can change level")
	}
	if e.flushed == Finish {
		return nil
	}
	if e.flushed == NoFlush && d.compressor != nil {
		if err := d.flush(SyncFlush); err != nil {
			return err
		}
	}
	return d.tune(level, huffmanOnly)
}
