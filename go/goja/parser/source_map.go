package parser

import (
	"encoding/base64"
	"errors"
	"os"
	"strings"

	"github.com/go-sourcemap/sourcemap"

	"github.com/dop251/goja/file"
)

// loadSourceMap returns the map that the source's last line names. A map only
// improves positions, so one that is missing or broken is the same as none.
func (p *_parser) loadSourceMap() *sourcemap.Consumer {
	if p.opts.disableSourceMaps {
		return nil
	}
	_, location, found := strings.Cut(extractSourceMapLine(p.str), "=")
	if !found {
		return nil
	}
	data, err := p.readSourceMap(location)
	if err != nil {
		return nil
	}
	defer func() { _ = recover() }() // the reader panics on some broken maps
	consumer, err := sourcemap.Parse(p.file.Name(), data)
	if err != nil {
		return nil
	}
	return consumer
}

var errSourceMapLocation = errors.New("a source map must be inline or in a regular file")

func (p *_parser) readSourceMap(location string) ([]byte, error) {
	if strings.HasPrefix(location, "data:application/json") {
		_, encoded, _ := strings.Cut(location, ",")
		return base64.StdEncoding.DecodeString(encoded)
	}
	url := file.ResolveSourcemapURL(p.file.Name(), location)
	switch {
	case url == nil:
	case p.opts.sourceMapLoader != nil:
		return p.opts.sourceMapLoader(url.String())
	case p.opts.noSourceMapFiles:
	case url.Scheme == "" || url.Scheme == "file":
		// The script chooses the path, and reading a device or a pipe may never end.
		if info, err := os.Stat(url.Path); err == nil && info.Mode().IsRegular() {
			return os.ReadFile(url.Path)
		}
	}
	return nil, errSourceMapLocation
}

// noteSourceURL takes the source's name from the text of a line comment, if that is a sourceURL comment.
func (p *_parser) noteSourceURL(comment string) {
	if comment == "" || comment[0] != '#' && comment[0] != '@' || p.file == nil {
		return
	}
	url, found := strings.CutPrefix(comment[1:], " sourceURL=")
	if url = strings.TrimSpace(url); found && !strings.ContainsAny(url, " \t\"'") {
		p.file.SetSourceURL(url)
	}
}
