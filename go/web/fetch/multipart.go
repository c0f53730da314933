package fetch

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// The limits of a form. Package multipart is not used, as it refuses or alters names that browsers send.
const (
	maxFields        = 100_000
	maxFieldHeadSize = 64 << 10
)

// A field is one part of a form. Its content is the stretch of the body that Offset and Length give.
type field struct {
	Name     string  `json:"name"`
	Filename *string `json:"filename"`
	Type     string  `json:"type"`
	Offset   int     `json:"offset"`
	Length   int     `json:"length"`
}

var (
	dispositionParameter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`;\s*([^=;\s]+)\s*=\s*(?:"([^"]*)"|([^;\s]*))`) })
	unescapeName         = strings.NewReplacer("%0A", "\n", "%0D", "\r", "%22", `"`)
)

// parseMultipart parses multipart/form-data (RFC 7578). An empty body is an empty form.
func parseMultipart(body []byte, boundary string) (fields []field, err error) {
	if boundary == "" {
		return nil, errors.New("the Content-Type has no boundary")
	}
	if len(body) == 0 {
		return nil, nil
	}
	delimiter := []byte("\r\n--" + boundary)
	rest, found := bytes.CutPrefix(body, delimiter[2:])
	if !found {
		_, rest, found = bytes.Cut(body, delimiter)
	}
	for found {
		if bytes.HasPrefix(rest, []byte("--")) {
			return fields, nil
		}
		if len(fields) == maxFields {
			return nil, fmt.Errorf("there are over %d fields", maxFields)
		}
		rest = bytes.TrimLeft(rest, " \t")
		headSize := bytes.Index(rest[:min(len(rest), maxFieldHeadSize)], []byte("\r\n\r\n"))
		if headSize < 0 || !bytes.HasPrefix(rest, []byte("\r\n")) {
			return nil, fmt.Errorf("the headers of field %d are malformed", len(fields)+1)
		}
		f, ok := parseFieldHead(string(rest[:headSize]))
		if !ok {
			return nil, fmt.Errorf("field %d has no Content-Disposition with a name", len(fields)+1)
		}
		f.Offset = len(body) - len(rest) + headSize + 4
		var content []byte
		content, rest, found = bytes.Cut(body[f.Offset:], delimiter)
		f.Length = len(content)
		fields = append(fields, f)
	}
	return nil, errors.New("the closing boundary is missing")
}

func parseFieldHead(head string) (f field, hasName bool) {
	f.Type = "text/plain"
	for line := range strings.SplitSeq(strings.ToValidUTF8(head, "\ufffd"), "\r\n") {
		name, value, _ := strings.Cut(line, ":")
		switch value = strings.Trim(value, " \t"); strings.ToLower(strings.Trim(name, " \t")) {
		case "content-type":
			f.Type = value
		case "content-disposition":
			if kind, _, _ := strings.Cut(value, ";"); strings.EqualFold(strings.TrimSpace(kind), "form-data") {
				hasName = f.readDisposition(value)
			}
		}
	}
	return f, hasName
}

func (f *field) readDisposition(value string) (hasName bool) {
	var extended *string
	for _, match := range dispositionParameter().FindAllStringSubmatch(value, -1) {
		switch text := match[2] + match[3]; strings.ToLower(match[1]) {
		case "name":
			f.Name, hasName = unescapeName.Replace(text), true
		case "filename":
			f.Filename = new(unescapeName.Replace(text))
		case "filename*": // RFC 8187
			if parts := strings.SplitN(text, "'", 3); len(parts) == 3 && strings.EqualFold(parts[0], "utf-8") {
				extended = new(strings.ToValidUTF8(string(percentDecode([]byte(parts[2]))), "\ufffd"))
			}
		}
	}
	if extended != nil {
		f.Filename = extended
	}
	return hasName
}
