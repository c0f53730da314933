package node

import (
	"github.com/plover-js/plover/go/node/assert"
	"github.com/plover-js/plover/go/node/buffer"
	"github.com/plover-js/plover/go/node/events"
	"github.com/plover-js/plover/go/node/path"
	"github.com/plover-js/plover/go/node/util"
)

func init() {
	parts = append(parts, assert.Package, buffer.Package, events.Package, path.Package, util.Package)
}
