package node

import "github.com/plover-js/plover/go/node/zlib"

func init() { parts = append(parts, zlib.Package) }
