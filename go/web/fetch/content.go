package fetch

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/web/compression/codec"
)

const (
	acceptedCodings = "gzip, deflate, br, zstd"
	// maxCodings bounds the memory of a response's decoders.
	maxCodings = 5
	// zstdWindowBits is the limit of RFC 9659.
	zstdWindowBits = 23
)

var codings = map[string]codec.Format{"gzip": codec.Gzip, "x-gzip": codec.Gzip, "deflate": codec.Zlib, "br": codec.Brotli, "zstd": codec.Zstd}

// decodeContent implements https://fetch.spec.whatwg.org/#handle-content-codings, as the body is read.
func decodeContent(response *http.Response) (body io.Reader, decoded bool, err error) {
	var formats []codec.Format
	for name := range strings.SplitSeq(strings.Join(response.Header["Content-Encoding"], ","), ",") {
		name = strings.ToLower(strings.TrimSpace(name))
		if format, known := codings[name]; known {
			formats = append(formats, format)
		} else if name != "" && name != "identity" {
			return response.Body, false, nil
		}
	}
	if len(formats) > maxCodings {
		return nil, false, fmt.Errorf("the response has %d content codings, and the most is %d", len(formats), maxCodings)
	}
	body = response.Body
	for _, format := range slices.Backward(formats) {
		body = &decoding{source: body, format: format}
	}
	return body, len(formats) > 0, nil
}

// decoding chooses its decoder when the first bytes come, since servers label empty bodies as
// compressed, and send "deflate" without its wrapper.
type decoding struct {
	source  io.Reader
	format  codec.Format
	decoded io.Reader
}

func (d *decoding) Read(p []byte) (int, error) {
	if d.decoded == nil {
		source := bufio.NewReaderSize(d.source, 16)
		start, err := source.Peek(1)
		if err != nil {
			return 0, err
		}
		options := codec.Options{Members: true}
		if d.format == codec.Zlib && start[0]&0x0f != 8 {
			d.format = codec.Raw
		} else if d.format == codec.Zstd {
			options.WindowBits = zstdWindowBits
		}
		decoder, err := codec.NewDecoder(d.format, options)
		if err != nil {
			return 0, err
		}
		d.decoded = codec.NewReader(decoder, source)
	}
	n, err := d.decoded.Read(p)
	if damage, ok := errors.AsType[*codec.Error](err); ok {
		err = &loop.Error{Code: damage.Code, Message: fmt.Sprintf("The body is not valid %s: %s", d.format, damage.Message)}
	}
	return n, err
}
