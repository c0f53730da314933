package http1

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"reflect"
	"strings"
	"testing"
)

type message struct {
	Start, Body      string
	Fields, Trailers []string
	Complete         bool
}

func lines(fields []Field) (text []string) {
	for _, field := range fields {
		text = append(text, fmt.Sprintf("%s=%s", field.Name, field.Value))
	}
	return text
}

// read feeds the input in pieces whose sizes come from cut, and then its end.
func read(options Options, input string, cut func(left int) int) (messages []message, code string) {
	var p Parser
	p.Reset(options)
	note := func(event Event, data []byte) {
		if event.Kind == HeadRead {
			start := fmt.Sprintf("%s %s", p.Head.Method, p.Head.Target)
			if options.Responses {
				start = fmt.Sprintf("%d %s", p.Head.Status, p.Head.Reason)
			}
			messages = append(messages, message{Start: start, Fields: lines(p.Head.Fields)})
		}
		if event.Kind == NeedMore || event.Kind == Failed {
			return
		}
		last := &messages[len(messages)-1]
		if event.Kind == End {
			last.Trailers = lines(p.Head.Fields)
		}
		last.Body += string(data[event.Used-event.Size : event.Used])
		last.Complete = event.Complete
	}
	for input != "" && p.Err == nil {
		piece := []byte(input[:cut(len(input))])
		input = input[len(piece):]
		for data, more := piece, true; more; {
			event := p.Next(data)
			note(event, data)
			data, more = data[event.Used:], event.Kind != NeedMore && event.Kind != Failed
		}
		clear(piece) // nothing may still point into it
	}
	if note(p.Finish(), nil); p.Err != nil {
		code = p.Err.Code
	}
	return messages, code
}

func whole(left int) int { return left }

var (
	requests  = Options{MaxHeadSize: 512}
	responses = Options{MaxHeadSize: 512, Responses: true}
)

func TestAmbiguousRequestsAreRefused(t *testing.T) {
	const post, chunked = "POST / HTTP/1.1\r\n", "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
	for input, want := range map[string]string{
		post + "Content-Length: 1\r\nContent-Length: 1\r\n\r\nx":         "HPE_UNEXPECTED_CONTENT_LENGTH",
		post + "Content-Length: 1, 1\r\n\r\nx":                           "HPE_INVALID_CONTENT_LENGTH",
		post + "Content-Length: +1\r\n\r\nx":                             "HPE_INVALID_CONTENT_LENGTH",
		post + "Content-Length: 1_0\r\n\r\nx":                            "HPE_INVALID_CONTENT_LENGTH",
		post + "Content-Length: 18446744073709551617\r\n\r\nx":           "HPE_INVALID_CONTENT_LENGTH",
		post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n": "HPE_INVALID_TRANSFER_ENCODING",
		post + "Transfer-Encoding: chunked\r\nContent-Length: 1\r\n\r\n": "HPE_INVALID_CONTENT_LENGTH",
		post + "Transfer-Encoding: chunked, gzip\r\n\r\n":                "HPE_INVALID_TRANSFER_ENCODING",
		post + "Transfer-Encoding: chunked, chunked\r\n\r\n":             "HPE_INVALID_TRANSFER_ENCODING",
		post + "Transfer-Encoding: chun\u212aed\r\n\r\n0\r\n\r\n":        "HPE_INVALID_TRANSFER_ENCODING",
		post + "Transfer-Encoding : chunked\r\n\r\n":                     "HPE_INVALID_HEADER_TOKEN",
		post + "A: b\r\n Transfer-Encoding: chunked\r\n\r\n":             "HPE_INVALID_HEADER_TOKEN",
		post + "A: b\nTransfer-Encoding: chunked\r\n\r\n":                "HPE_CR_EXPECTED",
		post + "A: b\rTransfer-Encoding: chunked\r\n\r\n":                "HPE_LF_EXPECTED",
		post + "A: b\x00\r\n\r\n":                                        "HPE_INVALID_HEADER_TOKEN",
		post + "A: " + strings.Repeat("b", 600):                          "HPE_HEADER_OVERFLOW",
		post + strings.Repeat("A: b\r\n", 300):                           "HPE_HEADER_OVERFLOW",
		post + "Connection: close\r\n\r\n" + post:                        "HPE_CLOSED_CONNECTION",
		post + "Content-Length: 2\r\n\r\nx":                              "HPE_INVALID_EOF_STATE",
		chunked + "0x1\r\na\r\n":                                         "HPE_INVALID_CHUNK_SIZE",
		chunked + "1 \r\na\r\n":                                          "HPE_INVALID_CHUNK_SIZE",
		chunked + "10000000000000001\r\na\r\n":                           "HPE_INVALID_CHUNK_SIZE",
		chunked + "1;a\nb\r\n":                                           "HPE_CR_EXPECTED",
		chunked + "1;a=\"b\r\n":                                          "HPE_STRICT",
		chunked + "1\r\nab\r\n":                                          "HPE_STRICT",
		chunked + "1;" + strings.Repeat("a", maxChunkLine):               "HPE_CHUNK_EXTENSIONS_OVERFLOW",
		chunked + "0\r\nContent-Length: 5\r\n\r\n":                       "HPE_INVALID_CONTENT_LENGTH",
		"\x16\x03\x01":                     "HPE_INVALID_METHOD",
		"GE / HTTP/1.1\r\n\r\n":            "HPE_INVALID_METHOD",
		"GET\r\n\r\n":                      "HPE_INVALID_METHOD",
		"GET /a b HTTP/1.1\r\n\r\n":        "HPE_INVALID_CONSTANT",
		"GET / HTTP/1.10\r\n\r\n":          "HPE_INVALID_VERSION",
		"GET /" + strings.Repeat("a", 600): "HPE_HEADER_OVERFLOW",
	} {
		for _, cut := range []func(int) int{whole, func(int) int { return 1 }} {
			if _, code := read(requests, input, cut); code != want {
				t.Errorf("%.90q gives %q, want %s", input, code, want)
			}
		}
	}
}

func TestResponsesAreFramedByStatus(t *testing.T) {
	input := "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 304 Same\r\nContent-Length: 9\r\n\r\nHTTP/1.1 200\r\n\r\nto the end"
	want := []message{
		{Start: "100 Continue", Complete: true},
		{Start: "304 Same", Fields: []string{"Content-Length=9"}, Complete: true},
		{Start: "200 ", Body: "to the end", Complete: true},
	}
	if got, code := read(responses, input, whole); code != "" || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %q", got, code)
	}
}

func TestLenienceAcceptsOldForms(t *testing.T) {
	got, code := read(Options{MaxHeadSize: 512, Lenient: true}, "GET / HTTP/1.1\nA: b\n c \n\td\nE:\n f\n\n", whole)
	if want := []string{"A=b c\td", "E=f"}; code != "" || !reflect.DeepEqual(got[0].Fields, want) {
		t.Errorf("got %+v, %q", got, code)
	}
}

func randomRequest(random *rand.Rand) (wire string, want message) {
	word := func() string { return fmt.Sprintf("%x", random.Uint32()>>random.IntN(32)) }
	want = message{Start: []string{"POST", "PUT", "PATCH"}[random.IntN(3)] + " /" + word(), Complete: true}
	wire = want.Start + " HTTP/1.1\r\n"
	add := func(list *[]string, name, value string) {
		*list = append(*list, name+"="+value)
		wire += name + ":" + []string{"", " ", " \t"}[random.IntN(3)] + value + "\r\n"
	}
	for range random.IntN(4) {
		add(&want.Fields, "X-"+word(), word()+" é")
	}
	piece := func() string {
		return word() + []string{"", "\r\n", "\r\n0\r\n\r\n", "GET / HTTP/1.1\r\n\r\n"}[random.IntN(4)]
	}
	if random.IntN(2) == 0 {
		want.Body = piece()
		add(&want.Fields, "Content-Length", fmt.Sprint(len(want.Body)))
		return wire + "\r\n" + want.Body, want
	}
	add(&want.Fields, "Transfer-Encoding", "chunked")
	wire += "\r\n"
	for range random.IntN(3) {
		chunk := piece()
		want.Body += chunk
		wire += fmt.Sprintf("%x%s\r\n%s\r\n", len(chunk), []string{"", ";a=b", `;a="x;\"y";c`}[random.IntN(3)], chunk)
	}
	wire += "0\r\n"
	for range random.IntN(2) {
		add(&want.Trailers, "T-"+word(), word())
	}
	return wire + "\r\n", want
}

func TestMessagesSurviveAnyCuts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var wire string
		var want []message
		for range 1 + random.IntN(3) {
			text, request := randomRequest(random)
			wire, want = wire+text, append(want, request)
		}
		got, code := read(requests, wire, func(left int) int { return 1 + random.IntN(min(left, 40)) })
		if code != "" || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q gives %+v, %q; want %+v", wire, got, code, want)
		}
	}
}

// Damaged input must not be read differently for being cut, nor be framed differently from how net/http frames it.
func TestDamagedMessagesHaveOneReading(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	compared := 0
	for range 20000 {
		first, _ := randomRequest(random)
		second, _ := randomRequest(random)
		wire := first + second
		at := random.IntN(len(wire))
		damage := []string{"", "\r", "\n", "\r\n", " ", "\t", "0", ":", ";", ",", "\x00", "Content-Length: 3\r\n"}[random.IntN(12)]
		wire = wire[:at] + damage + wire[min(at+random.IntN(3), len(wire)):]

		got, code := read(requests, wire, whole)
		cut, cutCode := read(requests, wire, func(left int) int { return 1 + random.IntN(min(left, 7)) })
		if code != cutCode || !reflect.DeepEqual(got, cut) {
			t.Fatalf("%q gives %+v, %q whole and %+v, %q cut", wire, got, code, cut, cutCode)
		}
		reader := bufio.NewReader(strings.NewReader(wire))
		for _, ours := range got {
			theirs, err := http.ReadRequest(reader)
			if err != nil || !ours.Complete || !theirs.ProtoAtLeast(1, 1) {
				break
			}
			body, err := io.ReadAll(theirs.Body)
			if err != nil {
				break
			}
			if compared++; string(body) != ours.Body {
				t.Fatalf("%q has the body %q, and %q for net/http", wire, ours.Body, body)
			}
		}
	}
	if compared < 10000 {
		t.Errorf("only %d messages were compared", compared)
	}
}
