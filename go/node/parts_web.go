package node

import (
	"github.com/plover-js/plover/go/node/crypto"
	"github.com/plover-js/plover/go/node/perfhooks"
	"github.com/plover-js/plover/go/node/querystring"
	"github.com/plover-js/plover/go/node/url"
)

func init() {
	parts = append(parts, crypto.Package, perfhooks.Package, querystring.Package, url.Package)
}
