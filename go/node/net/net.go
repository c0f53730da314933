// Package net is Node's TCP and Unix sockets, over the door's Dial and Listen.
package net

import (
	"embed"
	"encoding/hex"
	"net/netip"
	"strings"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/node/diagnostics"
	"github.com/plover-js/plover/go/node/dns"
	"github.com/plover-js/plover/go/node/stream"
)

//go:embed *.js
var sources embed.FS

// Package is node:net.
var Package = builtin.Register(builtin.Package{
	Path:    "node/net",
	Sources: sources,
	Needs:   []*builtin.Package{stream.Package, dns.Package, diagnostics.Package},
	Native: []goja.Member{
		builtin.Sync("listen", listenOp),
		builtin.Async("accept", acceptOp),
		builtin.Async("dial", dialOp),
		builtin.Async("read", readOp),
		goja.Method("send", 2, send),
		builtin.Async("write", writeOp),
		builtin.Sync("shutdown", shutdownOp),
		builtin.Sync("setOption", setOptionOp),
		goja.Method("join", 1, func(r *goja.Runtime, call goja.FunctionCall) goja.Value {
			return r.AdoptBytes(appendParts(r, nil, call.Argument(0).ToObject(r)))
		}),
		builtin.Func("ipVersion", ipVersion),
		builtin.Func("parseIP", parseIP),
	},
	Modules: map[string]string{"net": "index.js"},
})

func ipVersion(text string) int {
	address, err := netip.ParseAddr(text)
	switch {
	case err != nil, strings.ContainsFunc(address.Zone(), func(c rune) bool { return !isZoneCharacter(c) }):
		return 0
	case address.Is4():
		return 4
	}
	return 6
}

func isZoneCharacter(c rune) bool {
	return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '-' || c == '.' || c == ':'
}

type parsedIP struct {
	Text string `json:"text"`
	Key  string `json:"key"`
}

func parseIP(text string) (parsedIP, error) {
	address, err := netip.ParseAddr(text)
	wide := address.As16()
	return parsedIP{address.WithZone("").String(), hex.EncodeToString(wide[:])}, err
}
