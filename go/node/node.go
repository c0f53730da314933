// Package node gathers Node's globals and modules, with the web APIs that Node has.
package node

import (
	"slices"
	"sync"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/absent"
	"github.com/plover-js/plover/go/node/assert"
	"github.com/plover-js/plover/go/node/asynchooks"
	"github.com/plover-js/plover/go/node/buffer"
	"github.com/plover-js/plover/go/node/console"
	"github.com/plover-js/plover/go/node/crypto"
	"github.com/plover-js/plover/go/node/diagnostics"
	"github.com/plover-js/plover/go/node/dns"
	"github.com/plover-js/plover/go/node/events"
	"github.com/plover-js/plover/go/node/fs"
	"github.com/plover-js/plover/go/node/http"
	"github.com/plover-js/plover/go/node/module"
	"github.com/plover-js/plover/go/node/net"
	"github.com/plover-js/plover/go/node/os"
	"github.com/plover-js/plover/go/node/path"
	"github.com/plover-js/plover/go/node/perfhooks"
	"github.com/plover-js/plover/go/node/process"
	"github.com/plover-js/plover/go/node/punycode"
	"github.com/plover-js/plover/go/node/querystring"
	"github.com/plover-js/plover/go/node/readline"
	"github.com/plover-js/plover/go/node/stream"
	"github.com/plover-js/plover/go/node/stringdecoder"
	"github.com/plover-js/plover/go/node/test"
	"github.com/plover-js/plover/go/node/timers"
	"github.com/plover-js/plover/go/node/tls"
	"github.com/plover-js/plover/go/node/tty"
	"github.com/plover-js/plover/go/node/url"
	"github.com/plover-js/plover/go/node/util"
	"github.com/plover-js/plover/go/node/vm"
	"github.com/plover-js/plover/go/node/zlib"
	"github.com/plover-js/plover/go/web"
)

var parts = []*builtin.Package{
	absent.Package, assert.Package, asynchooks.Package, buffer.Package, console.Package, crypto.Package, diagnostics.Package,
	dns.Package, events.Package, fs.Package, http.Package, module.Package, net.Package, os.Package,
	path.Package, perfhooks.Package, process.Package, punycode.Package, querystring.Package, readline.Package, stream.Package,
	stringdecoder.Package, test.Package, timers.Package, tls.Package, tty.Package, url.Package, util.Package,
	vm.Package, zlib.Package,
}

var all = sync.OnceValue(func() *builtin.Set {
	// Packages take a global that has self or addEventListener for a browser's.
	shared := slices.DeleteFunc(web.All().Packages(), func(p *builtin.Package) bool { return p.Path == "web/html" })
	return builtin.NewSet(append(shared, parts...)...)
})

// All returns what a program for Node expects, for plover.Options.APIs.
func All() *builtin.Set { return all() }
