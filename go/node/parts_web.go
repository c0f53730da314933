package node

import (
	"github.com/plover-js/plover/go/node/querystring"
	"github.com/plover-js/plover/go/node/url"
)

func init() { parts = append(parts, querystring.Package, url.Package) }
