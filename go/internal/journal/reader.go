package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// A reader takes a journal a line at a time, so its memory does not grow with the journal.
type reader struct {
	in *bufio.Reader
	// needsNewline makes a last line without one torn, as it must be if lines are to follow.
	needsNewline bool
	// line is the number of the last whole line that was read, and offset is where it ends.
	line   int
	offset int64
	// end is the offset after the last line that the run has used.
	end int64

	ahead *entry
	err   error
	// awaited takes the outcomes of started calls.
	awaited map[uint64]func(Outcome)
}

func newReader(in io.Reader) *reader {
	return &reader{in: bufio.NewReaderSize(in, 64<<10), awaited: map[uint64]func(Outcome){}}
}

// isUnstarted reports whether all that is there is the beginning of a header.
func (r *reader) isUnstarted() bool {
	const opening = `{"format":"` + Format + `"`
	text, err := r.in.Peek(r.in.Size())
	n := min(len(text), len(opening))
	return err == io.EOF && !bytes.Contains(text, []byte("\n")) && string(text[:n]) == opening[:n]
}

func (r *reader) readHeader(h *header) error {
	err := r.read(h)
	r.end = r.offset
	switch {
	case err != nil && !errors.Is(err, ErrCut) && !errors.Is(err, ErrInvalid):
		return err
	case err != nil, h.Format != Format:
		return fmt.Errorf("%w: it does not start with a %q header", ErrInvalid, Format)
	case h.Version < 1 || h.Version > version:
		return fmt.Errorf("%w: it has version %d, and this program reads up to version %d", ErrInvalid, h.Version, version)
	case h.Locale == "", h.TimeZone == "":
		return r.invalid(errors.New("the header needs a locale and a timeZone"))
	}
	return nil
}

// read decodes the next line that is not blank. A last line that is not whole JSON is the cut.
func (r *reader) read(into any) error {
	for {
		text, err := r.in.ReadBytes('\n')
		switch {
		case err == io.EOF && (r.needsNewline || !json.Valid(text)):
			return fmt.Errorf("%w after line %d, and was replayed up to there", ErrCut, r.line)
		case err != nil && err != io.EOF:
			return fmt.Errorf("cannot read the journal: %w", err)
		}
		r.line++
		r.offset += int64(len(text))
		if len(bytes.TrimSpace(text)) == 0 {
			continue
		}
		if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), into); err != nil {
			return r.invalid(err)
		}
		return nil
	}
}

// peek returns the next entry whose place in the order matters, and hands out the outcomes before it.
func (r *reader) peek() (*entry, error) {
	for r.ahead == nil && r.err == nil {
		e := &entry{}
		if r.err = r.read(e); r.err != nil {
			break
		}
		switch fault := e.validate(); {
		case fault != nil:
			r.err = r.invalid(fault)
		case e.End != "" && e.End != finished:
			r.err = fmt.Errorf("%w at line %d, where the recorded run was %s", ErrCut, r.line, e.End)
		case e.Finished == 0:
			r.ahead = e
		default:
			r.end = r.offset
			if finish := r.awaited[e.Finished]; finish != nil {
				delete(r.awaited, e.Finished)
				finish(e.Outcome)
			}
		}
	}
	return r.ahead, r.err
}

// advance uses up the entry that peek returned.
func (r *reader) advance() { r.ahead, r.end = nil, r.offset }

func (r *reader) invalid(fault error) error {
	return fmt.Errorf("%w: line %d: %w", ErrInvalid, r.line, fault)
}
