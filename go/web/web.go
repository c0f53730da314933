// Package web gathers the APIs of the web platform. A program that wants only some of them, and
// to link only those, gives their packages to builtin.NewSet.
package web

import (
	"sync"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/web/compression"
	"github.com/plover-js/plover/go/web/console"
	"github.com/plover-js/plover/go/web/crypto"
	"github.com/plover-js/plover/go/web/dom"
	"github.com/plover-js/plover/go/web/encoding"
	"github.com/plover-js/plover/go/web/fetch"
	"github.com/plover-js/plover/go/web/fileapi"
	"github.com/plover-js/plover/go/web/html"
	"github.com/plover-js/plover/go/web/messaging"
	"github.com/plover-js/plover/go/web/navigator"
	"github.com/plover-js/plover/go/web/performance"
	"github.com/plover-js/plover/go/web/streams"
	"github.com/plover-js/plover/go/web/timers"
	"github.com/plover-js/plover/go/web/url"
	"github.com/plover-js/plover/go/web/urlpattern"
)

var parts = []*builtin.Package{
	compression.Package, console.Package, crypto.Package, dom.Package, encoding.Package, fetch.Package, fileapi.Package,
	html.Package, messaging.Package, navigator.Package, performance.Package, streams.Package, timers.Package, url.Package,
	urlpattern.Package,
}

var all = sync.OnceValue(func() *builtin.Set { return builtin.NewSet(parts...) })

// All returns every web API, for plover.Options.APIs.
func All() *builtin.Set { return all() }
