package codec

import "io"

// NewReader returns what the decoder makes of the source. It waits for the source only when it has
// nothing to give, and ends with the compressed stream, whatever follows that.
func NewReader(decoder Codec, source io.Reader) io.Reader {
	return &reader{decoder: decoder, source: source}
}

type reader struct {
	decoder Codec
	source  io.Reader
	buffer  []byte
	input   []byte // the part of the buffer that is left
	more    bool
	flush   Flush
	err     error
}

func (r *reader) Read(dst []byte) (int, error) {
	for r.err == nil && len(dst) > 0 {
		if !r.more {
			if r.buffer == nil {
				r.buffer = make([]byte, 16<<10)
			}
			n, err := r.source.Read(r.buffer)
			if err == io.EOF {
				r.flush = Finish
			} else if err != nil {
				r.err = err
				break
			}
			r.input = r.buffer[:n]
		}
		p, err := r.decoder.Step(dst, r.input, r.flush)
		r.input, r.more, r.err = r.input[p.Read:], p.More, err
		if p.Ended && (len(r.input) > 0 || r.flush == Finish) {
			r.err = io.EOF
		}
		if p.Written > 0 {
			return p.Written, nil
		}
	}
	return 0, r.err
}
