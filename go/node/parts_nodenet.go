package node

import (
	"github.com/plover-js/plover/go/node/http"
)

func init() { parts = append(parts, http.Package) }
