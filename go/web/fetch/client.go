package fetch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"weak"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/web/internal/latin1"
)

// badPorts is https://fetch.spec.whatwg.org/#bad-port.
var badPorts = strings.Fields(`0 1 7 9 11 13 15 17 19 20 21 22 23 25 37 42 43 53 69 77 79 87 95 101 102 103 104 109 110 111 113 115 117 119
	123 135 137 139 143 161 179 389 427 465 512 513 514 515 526 530 531 532 540 548 554 556 563 587 601 636 989 990 993 995 1719 1720
	1723 2049 3659 4045 4190 5060 5061 6000 6566 6665 6666 6667 6668 6669 6679 6697 10080`)

type sendIn struct {
	Method  string      `json:"method"`
	URL     string      `json:"url"`
	Headers [][2]string `json:"headers"`
	Body    []byte      `json:"body,omitempty"`
	// Upload gives the body instead, if that is a stream.
	Upload loop.Handle `json:"upload,omitempty"`
}

type head struct {
	Status     int         `json:"status"`
	StatusText string      `json:"statusText"`
	Headers    [][2]string `json:"headers"`
	// Chunk is the start of the body, and Body gives the rest unless it is zero.
	Chunk   []byte      `json:"chunk,omitempty"`
	Body    loop.Handle `json:"body,omitempty"`
	Decoded bool        `json:"decoded,omitempty"`
}

// send makes one request. The script follows redirects, so that each is an operation and is checked.
func send(c *loop.Call, in sendIn) (head, error) {
	request, err := newRequest(c, in)
	if err != nil {
		return head{}, err
	}
	response, err := c.RoundTrip(request)
	if err != nil {
		return head{}, err
	}
	source, decoded, err := decodeContent(response)
	if response.StatusCode < 200 || response.StatusCode > 999 {
		err = fmt.Errorf("the server answered with status %d", response.StatusCode)
	}
	if err != nil {
		return head{}, errors.Join(err, response.Body.Close())
	}
	_, text, _ := strings.Cut(response.Status, " ")
	out := head{Status: response.StatusCode, StatusText: latin1.Decode(text), Decoded: decoded}
	out.Headers = fromHeader(response.Header, response.TransferEncoding)

	body := loop.NewInflow(source, response.Body)
	var ended bool
	if out.Chunk, ended = body.Ahead(c); ended {
		_ = body.Close() // all of it has come
		return out, nil
	}
	out.Body, err = c.Keep(body)
	return out, err
}

func newRequest(c *loop.Call, in sendIn) (*http.Request, error) {
	target, err := parseURL(in.URL)
	if err != nil {
		return nil, err
	}
	if slices.Contains(badPorts, target.Port()) {
		return nil, &loop.Error{Code: "ERR_BAD_PORT", Message: "bad port: the Fetch Standard blocks port " + target.Port()}
	}
	header, err := toHeader(in.Headers)
	if err != nil {
		return nil, err
	}
	combineValues(header)
	addDefaultHeaders(header)
	request := &http.Request{Method: in.Method, URL: target, Host: target.Host, Header: header, Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1}

	declared, undeclared := strconv.ParseInt(header.Get("Content-Length"), 10, 64)
	header.Del("Content-Length")
	switch {
	case in.Upload != 0:
		pipe, err := loop.Resource[*uploadPipe](c, in.Upload)
		if err != nil {
			return nil, err
		}
		if request.Body, request.ContentLength = pipe.reader, -1; undeclared == nil && declared > 0 {
			request.ContentLength = declared
		}
	case len(in.Body) > 0:
		request.ContentLength = int64(len(in.Body))
		request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(in.Body)), nil }
		request.Body, err = request.GetBody()
	}
	return request, err
}

func combineValues(header http.Header) {
	for name, values := range header {
		if separator := ", "; len(values) > 1 {
			if name == "Cookie" {
				separator = "; "
			}
			header[name] = []string{strings.Join(values, separator)}
		}
	}
}

func addDefaultHeaders(header http.Header) {
	codings := acceptedCodings
	if header["Range"] != nil {
		codings = "identity"
	}
	for _, field := range [...][2]string{{"Accept", "*/*"}, {"Accept-Encoding", codings}, {"User-Agent", "Plover"}} {
		if header[field[0]] == nil {
			header[field[0]] = []string{field[1]}
		}
	}
}

// parseURL keeps the path and query of a serialized HTTP URL byte for byte, which url.Parse would not.
func parseURL(href string) (*url.URL, error) {
	scheme, rest, _ := strings.Cut(href, "://")
	slash := strings.IndexByte(rest, '/')
	if slash < 1 || strings.ContainsFunc(rest, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, fmt.Errorf("%q is not a serialized HTTP URL", href)
	}
	path, query, hasQuery := strings.Cut(rest[slash:], "?")
	target := &url.URL{Scheme: scheme, Host: rest[:slash], Path: path, RawPath: path, RawQuery: query, ForceQuery: hasQuery && query == ""}
	if unescaped, err := url.PathUnescape(path); err == nil {
		target.Path = unescaped
	}
	if target.EscapedPath() != path {
		if target.Opaque = path; strings.HasPrefix(path, "//") {
			target.Opaque = "//" + target.Host + path
		}
	}
	return target, nil
}

type readIn struct {
	Body loop.Handle `json:"body"`
}

type piece struct {
	Chunk []byte `json:"chunk,omitempty"`
	Ended bool   `json:"ended,omitempty"`
}

func read(c *loop.Call, in readIn) (out piece, err error) {
	body, err := loop.Resource[*loop.Inflow](c, in.Body)
	if err == nil {
		out.Chunk, out.Ended, err = body.Next(c)
	}
	return out, err
}

// lease returns an object that keeps a handle open. No script can see the closing, since it has dropped the body.
func lease(r *goja.Runtime, handle loop.Handle) *goja.Object {
	token := new(struct{ _ *byte })
	// A strong pointer to the loop would keep the whole runtime, and so the token, for ever.
	runtime.AddCleanup(token, func(owner weak.Pointer[loop.Loop]) {
		if l := owner.Value(); l != nil {
			_ = l.Release(handle) // nobody is left to tell
		}
	}, weak.Make(loop.Of(r)))
	return goja.NewSlotObject(r, nil, token)
}

// uploadPipe carries a streamed body to the transport. A write waits until its bytes have been taken.
type uploadPipe struct {
	reader *io.PipeReader
	writer *io.PipeWriter
}

var errUploadStopped = errors.New("the request's body was not sent to its end")

// Close breaks the request, unless the body has ended.
func (p *uploadPipe) Close() error { return p.writer.CloseWithError(errUploadStopped) }

func openUpload(c *loop.Call, _ struct{}) (loop.Handle, error) {
	reader, writer := io.Pipe()
	return c.Keep(&uploadPipe{reader, writer})
}

type uploadIn struct {
	Upload loop.Handle `json:"upload"`
	Chunk  []byte      `json:"chunk,omitempty"`
	Ends   bool        `json:"ends,omitempty"`
}

func upload(c *loop.Call, in uploadIn) (struct{}, error) {
	pipe, err := loop.Resource[*uploadPipe](c, in.Upload)
	if err == nil && len(in.Chunk) > 0 {
		ctx, cancel := context.WithTimeout(c, c.Limits().Stall)
		defer cancel()
		defer context.AfterFunc(ctx, func() { _ = pipe.writer.CloseWithError(ctx.Err()) })()
		_, err = pipe.writer.Write(in.Chunk)
	}
	if err == nil && in.Ends {
		err = pipe.writer.Close()
	}
	return struct{}{}, err
}
