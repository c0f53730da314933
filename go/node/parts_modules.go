package node

import (
	"github.com/plover-js/plover/go/node/absent"
	"github.com/plover-js/plover/go/node/asynchooks"
	"github.com/plover-js/plover/go/node/diagnostics"
	"github.com/plover-js/plover/go/node/module"
	"github.com/plover-js/plover/go/node/os"
	"github.com/plover-js/plover/go/node/process"
	"github.com/plover-js/plover/go/node/punycode"
	"github.com/plover-js/plover/go/node/timers"
	"github.com/plover-js/plover/go/node/tty"
	"github.com/plover-js/plover/go/node/vm"
)

func init() {
	parts = append(parts, process.Package, timers.Package, module.Package, absent.Package, asynchooks.Package, diagnostics.Package,
		os.Package, punycode.Package, tty.Package, vm.Package)
}
