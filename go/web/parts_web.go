package web

import (
	"github.com/plover-js/plover/go/web/crypto"
	"github.com/plover-js/plover/go/web/dom"
	"github.com/plover-js/plover/go/web/encoding"
	"github.com/plover-js/plover/go/web/html"
	"github.com/plover-js/plover/go/web/messaging"
	"github.com/plover-js/plover/go/web/navigator"
	"github.com/plover-js/plover/go/web/performance"
	"github.com/plover-js/plover/go/web/timers"
	"github.com/plover-js/plover/go/web/url"
	"github.com/plover-js/plover/go/web/urlpattern"
)

func init() {
	parts = append(parts, crypto.Package, dom.Package, encoding.Package, html.Package, messaging.Package, navigator.Package,
		performance.Package, timers.Package, url.Package, urlpattern.Package)
}
