package node

import (
	"github.com/plover-js/plover/go/node/tls"
)

func init() { parts = append(parts, tls.Package) }
