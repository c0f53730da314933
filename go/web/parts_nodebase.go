package web

import "github.com/plover-js/plover/go/web/console"

func init() { parts = append(parts, console.Package) }
