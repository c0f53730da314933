package fetch

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/web/internal/latin1"
)

// connectionHeaders say how a message is framed and where it goes, which is not a script's to say.
var connectionHeaders = []string{"Connection", "Expect", "Host", "Keep-Alive", "Proxy-Connection", "Te", "Trailer", "Transfer-Encoding", "Upgrade"}

// toHeader takes a script's headers, which have a code point for each byte.
func toHeader(fields [][2]string) (http.Header, error) {
	header := make(http.Header, len(fields)+3)
	for _, field := range fields {
		value, err := latin1.Encode(field[1])
		if err != nil || !httpguts.ValidHeaderFieldName(field[0]) || !httpguts.ValidHeaderFieldValue(value) {
			return nil, &loop.Error{Code: "ERR_INVALID_CHAR", Message: fmt.Sprintf("The header %q has a character that HTTP does not allow", field[0])}
		}
		if name := http.CanonicalHeaderKey(field[0]); !slices.Contains(connectionHeaders, name) {
			header[name] = append(header[name], value)
		}
	}
	return header, nil
}

// fromHeader gives headers to a script, in an order that does not vary.
func fromHeader(header http.Header, transferEncoding []string) [][2]string {
	fields := make([][2]string, 0, len(header)+1)
	for _, name := range slices.Sorted(maps.Keys(header)) {
		lower := strings.ToLower(latin1.Decode(name))
		for _, value := range header[name] {
			fields = append(fields, [2]string{lower, latin1.Decode(value)})
		}
	}
	for _, coding := range transferEncoding {
		fields = append(fields, [2]string{"transfer-encoding", coding})
	}
	return fields
}
