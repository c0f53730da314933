package web

import (
	"github.com/plover-js/plover/go/web/compression"
	"github.com/plover-js/plover/go/web/fetch"
	"github.com/plover-js/plover/go/web/fileapi"
	"github.com/plover-js/plover/go/web/streams"
)

func init() {
	parts = append(parts, streams.Package, compression.Package, fileapi.Package, fetch.Package)
}
