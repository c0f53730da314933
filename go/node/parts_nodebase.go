package node

import (
	"github.com/plover-js/plover/go/node/assert"
	"github.com/plover-js/plover/go/node/buffer"
	"github.com/plover-js/plover/go/node/console"
	"github.com/plover-js/plover/go/node/events"
	"github.com/plover-js/plover/go/node/path"
	"github.com/plover-js/plover/go/node/readline"
	"github.com/plover-js/plover/go/node/stringdecoder"
	"github.com/plover-js/plover/go/node/test"
	"github.com/plover-js/plover/go/node/util"
)

func init() {
	parts = append(parts, assert.Package, buffer.Package, console.Package, events.Package, path.Package, readline.Package, stringdecoder.Package, test.Package, util.Package)
}
