package web

import (
	"github.com/plover-js/plover/go/web/dom"
	"github.com/plover-js/plover/go/web/encoding"
	"github.com/plover-js/plover/go/web/timers"
	"github.com/plover-js/plover/go/web/url"
)

func init() {
	parts = append(parts, dom.Package, encoding.Package, timers.Package, url.Package)
}
