package node

import (
	"github.com/plover-js/plover/go/node/net"
)

func init() { parts = append(parts, net.Package) }
