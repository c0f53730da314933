package node

import "github.com/plover-js/plover/go/node/fs"

func init() { parts = append(parts, fs.Package) }
