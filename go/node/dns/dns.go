// Package dns is Node's name look-ups, for the names that the host has granted.
package dns

import (
	"embed"
	"errors"
	"net"
	"net/netip"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/idna"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
)

//go:embed *.js
var sources embed.FS

// Package is node:dns and node:dns/promises. It is installed with node:net, whose files it uses.
var Package = builtin.Register(builtin.Package{
	Path:    "node/dns",
	Sources: sources,
	Native:  []goja.Member{builtin.Async("lookup", lookupOp), builtin.Async("query", queryOp)},
	Modules: map[string]string{"dns": "index.js", "dns/promises": "promises.js"},
})

var errNotFound = &loop.Error{Code: "ENOTFOUND", Message: "no such host"}

// asciiName gives the form of a name that DNS carries, and refuses one that no host can have.
func asciiName(name string) (string, bool) {
	if strings.ContainsFunc(name, func(c rune) bool { return c > 0x7f }) {
		var err error
		if name, err = idna.Lookup.ToASCII(name); err != nil {
			return "", false
		}
	}
	for label := range strings.SplitSeq(strings.TrimSuffix(name, "."), ".") {
		if label == "" || len(label) > 63 || strings.Trim(strings.ToLower(label), "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
			return "", false
		}
	}
	return name, len(name) <= 254
}

type lookupIn struct {
	Name string `json:"name"`
}

var lookupOp = loop.Query("dns.lookup", func(c *loop.Call, in lookupIn) ([]string, error) {
	name, ok := asciiName(in.Name)
	if !ok {
		return nil, errNotFound
	}
	addresses, err := c.LookupIP(name)
	texts := make([]string, len(addresses))
	for i, address := range addresses {
		texts[i] = address.String()
	}
	return texts, err
})

type queryIn struct {
	Type    string   `json:"type"`
	Name    string   `json:"name"`
	Servers []string `json:"servers"`
}

var queryOp = loop.Query("dns.query", func(c *loop.Call, in queryIn) ([]loop.Record, error) {
	name, ok := asciiName(in.Name)
	if in.Type == "PTR" {
		name = in.Name
	} else if !ok {
		return nil, &loop.Error{Code: "EBADNAME", Message: "malformed name"}
	}
	servers := make([]netip.AddrPort, len(in.Servers))
	for i, server := range in.Servers {
		var err error
		if servers[i], err = netip.ParseAddrPort(server); err != nil {
			return nil, err
		}
	}
	records, err := c.LookupRecords(in.Type, name, servers)
	if failure, ok := errors.AsType[*net.DNSError](err); ok && !failure.IsNotFound {
		if failure.IsTimeout {
			return nil, &loop.Error{Code: "ETIMEOUT", Message: "the name server did not answer"}
		}
		return nil, &loop.Error{Code: "ESERVFAIL", Message: "the name server failed"}
	}
	if _, ok := errors.AsType[*net.AddrError](err); ok || err == nil && len(records) == 0 {
		return nil, &loop.Error{Code: "ENODATA", Message: "no record of that type"}
	}
	return records, err
})
