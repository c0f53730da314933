// Package http1 reads HTTP/1.1 messages (RFC 9112) from bytes that arrive in any pieces.
//
// It refuses whatever two readers could frame differently, which is what request smuggling needs:
// bare line feeds, folded lines, space before a colon, repeated lengths, and a length with a coding.
package http1

import (
	"bytes"
	"strings"
)

// A Kind says what a call of Next has found.
type Kind uint8

const (
	// NeedMore means that all the bytes are used up.
	NeedMore Kind = iota
	// HeadRead means that Parser.Head is complete.
	HeadRead
	// Body is a piece of the content.
	Body
	// End is that of a chunked message, whose trailers are in Parser.Head.Fields.
	End
	// Failed means that Parser.Err is set. It stays so.
	Failed
)

// An Event is a step through the input.
type Event struct {
	Kind Kind
	// Used counts the bytes that the step took. Those of a Body are the last Size of them.
	Used, Size int
	// Complete is set if the message ends with this step.
	Complete bool
}

// A Field is a header or trailer. Its bytes are valid until the next message.
type Field struct{ Name, Value []byte }

// A Head is a message's start line and fields.
type Head struct {
	Method         string
	Target, Reason []byte
	Status         int
	Major, Minor   int
	Fields         []Field
	// KeepAlive says whether another message may follow, and Upgrade whether another protocol is proposed.
	KeepAlive, Upgrade bool
	HasHost, HasExpect bool
}

// An Error has the code and reason that Node's programs know.
type Error struct{ Code, Reason string }

func (e *Error) Error() string { return e.Code + ": " + e.Reason }

// Options are fixed for a connection.
type Options struct {
	// Responses is set on the client's side.
	Responses bool
	// MaxHeadSize bounds the target or reason, names and values of a head, and of trailers.
	MaxHeadSize int
	// Lenient accepts the ambiguous forms too, as the insecureHTTPParser option asks.
	Lenient bool
}

type state uint8

const (
	inStartLine state = iota
	inFields
	inSizedBody
	inOpenBody
	inChunkSize
	inChunk
	inChunkEnd
	inTrailers
	inUnknownCoding
	closed
)

// maxChunkLine bounds a chunk's size with its extensions.
const maxChunkLine = 16 << 10

// A Parser reads the messages of one direction of a connection.
type Parser struct {
	Options
	Head Head
	Err  *Error
	// RequestMethod is that of the request which a response answers. HEAD and CONNECT change the framing.
	RequestMethod string

	state   state
	framing framing
	// partial is the start of a line that has not ended yet.
	partial []byte
	// text holds the bytes of Head.
	text      []byte
	headSize  int
	remaining uint64
}

// Reset readies the parser for another connection.
func (p *Parser) Reset(options Options) {
	*p = Parser{Options: options, partial: p.partial[:0], text: p.text[:0], Head: Head{Fields: p.Head.Fields[:0]}}
}

// InMessage reports whether a message has begun and not ended.
func (p *Parser) InMessage() bool {
	return p.state != closed && (p.state != inStartLine || len(p.partial) > 0)
}

// Finish is told that no more will come. That ends a body without a length, and is an error inside anything else.
func (p *Parser) Finish() Event {
	switch {
	case p.Err != nil:
		// It has been reported.
	case p.state == inOpenBody:
		p.state = closed
		return Event{Kind: Body, Complete: true}
	case p.InMessage():
		return p.fail(0, &Error{"HPE_INVALID_EOF_STATE", "Invalid EOF state"})
	}
	return Event{}
}

func (p *Parser) fail(used int, err *Error) Event {
	p.Err = err
	return Event{Kind: Failed, Used: used}
}

// Next takes bytes up to the next event. Call it with the rest until it gives NeedMore or Failed.
func (p *Parser) Next(data []byte) Event {
	for used := 0; p.Err == nil; {
		rest := data[used:]
		switch p.state {
		case inUnknownCoding:
			return p.fail(used, errRequestCoding)
		case inSizedBody, inOpenBody, inChunk:
			return p.body(used, len(rest))
		case inStartLine, closed:
			if len(p.partial) == 0 {
				rest = bytes.TrimLeft(rest, "\r\n")
				used = len(data) - len(rest)
			}
		default:
		}
		if len(rest) == 0 {
			return Event{Used: used}
		}
		if p.state == closed {
			return p.fail(used+1, &Error{"HPE_CLOSED_CONNECTION", "Data after `Connection: close`"})
		}

		line, size, ended := p.takeLine(rest)
		if p.state == inStartLine {
			if at, err := p.checkOpening(line); err != nil {
				return p.fail(used+max(at-(len(line)-size), 0), err)
			}
		}
		if err := p.checkLength(line, ended); err != nil {
			return p.fail(used+size, err)
		}
		if !ended {
			return Event{Used: len(data)}
		}
		kind, err := p.readLine(line)
		if err != nil {
			return p.fail(used, err)
		}
		if used += size; kind != NeedMore {
			return Event{Kind: kind, Used: used, Complete: p.state == inStartLine || p.state == closed}
		}
	}
	return Event{Kind: Failed}
}

// takeLine gives the line so far, with its ending if it has one, and how many of its bytes are new.
func (p *Parser) takeLine(data []byte) (line []byte, size int, ended bool) {
	size = bytes.IndexByte(data, '\n') + 1
	if ended = size > 0; !ended {
		size = len(data)
	}
	if ended && len(p.partial) == 0 {
		return data[:size], size, true
	}
	line = append(p.partial, data[:size]...)
	if p.partial = line; ended {
		p.partial = line[:0]
	}
	return line, size, ended
}

var errHeadOverflow = &Error{"HPE_HEADER_OVERFLOW", "Header overflow"}

// checkLength refuses a line that cannot fit any more, before it has ended.
func (p *Parser) checkLength(line []byte, ended bool) *Error {
	if ended {
		line = line[:len(line)-1]
	}
	line = bytes.TrimSuffix(line, []byte("\r"))
	size := len(line)
	switch p.state {
	case inChunkEnd:
		if size > 0 {
			return &Error{"HPE_STRICT", "Expected LF after chunk data"}
		}
		return nil
	case inChunkSize:
		if size > 0 && strings.IndexByte("0123456789abcdefABCDEF", line[0]) < 0 {
			return errChunkSize
		}
		if size > maxChunkLine {
			return &Error{"HPE_CHUNK_EXTENSIONS_OVERFLOW", "Chunk extensions overflow"}
		}
		return nil
	case inStartLine:
		size -= len("UNSUBSCRIBE  HTTP/1.1")
	default:
		size += p.headSize - len(": ")
	}
	if size >= p.MaxHeadSize {
		return errHeadOverflow
	}
	return nil
}

func (p *Parser) readLine(line []byte) (Kind, *Error) {
	line, hasCR := bytes.CutSuffix(line[:len(line)-1], []byte("\r"))
	if bytes.IndexByte(line, '\r') >= 0 {
		return Failed, &Error{"HPE_LF_EXPECTED", "Missing expected LF after header value"}
	}
	if !hasCR && !p.Lenient {
		return Failed, &Error{"HPE_CR_EXPECTED", "Missing expected CR after header value"}
	}
	switch {
	case p.state == inStartLine:
		return NeedMore, p.readStartLine(line)
	case p.state == inChunkSize:
		return NeedMore, p.readChunkSize(line)
	case p.state == inChunkEnd:
		p.state = inChunkSize
		return NeedMore, nil
	case len(line) > 0:
		return NeedMore, p.readField(line)
	case p.state == inTrailers:
		p.endMessage()
		return End, nil
	}
	p.chooseFraming()
	return HeadRead, nil
}

func (p *Parser) body(used, available int) Event {
	if available == 0 {
		return Event{Used: used}
	}
	if p.state == inOpenBody {
		return Event{Kind: Body, Used: used + available, Size: available}
	}
	size := int(min(uint64(available), p.remaining))
	p.remaining -= uint64(size)
	complete := p.remaining == 0 && p.state == inSizedBody
	if complete {
		p.endMessage()
	} else if p.remaining == 0 {
		p.state = inChunkEnd
	}
	return Event{Body, used + size, size, complete}
}

func (p *Parser) endMessage() {
	p.headSize = 0
	interim := p.Responses && p.Head.Status < 200
	if p.state = inStartLine; !p.Head.KeepAlive && !p.Lenient && !interim {
		p.state = closed
	}
}

// keep copies bytes of the input, which is the caller's, and counts them against the limit.
func (p *Parser) keep(data []byte) ([]byte, *Error) {
	if p.headSize += len(data); p.headSize >= p.MaxHeadSize {
		return nil, errHeadOverflow
	}
	start := len(p.text)
	p.text = append(p.text, data...)
	return p.text[start:len(p.text):len(p.text)], nil
}

// Held returns how many bytes the parser has copied.
func (p *Parser) Held() int { return len(p.partial) + len(p.text) }
