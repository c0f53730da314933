package loop

import (
	"context"
	"net"
	"net/netip"
	"strings"
	"sync"
)

// A Record is one of DNS, with the fields of its type.
type Record struct {
	Text     string `json:"text"`
	Priority uint16 `json:"priority"`
	Weight   uint16 `json:"weight"`
	Port     uint16 `json:"port"`
}

// LookupRecords returns the A, AAAA, CNAME, MX, NS, SRV or TXT records of a granted name, or the PTR records
// of a granted address. Without servers, it asks those of the machine.
func (c *Call) LookupRecords(kind, name string, servers []netip.AddrPort) ([]Record, error) {
	resolver, err := c.resolver(name, servers)
	if err != nil {
		return nil, err
	}
	// With its final dot, a name is not tried under the machine's search domains.
	absolute := strings.TrimSuffix(name, ".") + "."
	host := func(name string) Record { return Record{Text: strings.TrimSuffix(name, ".")} }
	switch kind {
	case "A", "AAAA":
		found, err := resolver.LookupNetIP(c, map[string]string{"A": "ip4", "AAAA": "ip6"}[kind], absolute)
		return toRecords(found, func(address netip.Addr) Record { return Record{Text: address.Unmap().String()} }), err
	case "CNAME":
		target, err := resolver.LookupCNAME(c, absolute)
		if err != nil || strings.EqualFold(target, absolute) {
			return nil, err
		}
		return []Record{host(target)}, nil
	case "PTR":
		found, err := resolver.LookupAddr(c, name)
		return toRecords(found, host), err
	case "NS":
		found, err := resolver.LookupNS(c, absolute)
		return toRecords(found, func(ns *net.NS) Record { return host(ns.Host) }), err
	case "TXT":
		found, err := resolver.LookupTXT(c, absolute)
		return toRecords(found, func(text string) Record { return Record{Text: strings.ToValidUTF8(text, "\uFFFD")} }), err
	case "MX":
		found, err := resolver.LookupMX(c, absolute)
		return toRecords(found, func(mx *net.MX) Record { return Record{Text: host(mx.Host).Text, Priority: mx.Pref} }), err
	case "SRV":
		_, found, err := resolver.LookupSRV(c, "", "", absolute)
		return toRecords(found, func(s *net.SRV) Record { return Record{host(s.Target).Text, s.Priority, s.Weight, s.Port} }), err
	}
	return nil, &Error{Code: "ENOTIMP", Message: kind + " records cannot be looked up"}
}

func toRecords[T any](found []T, toRecord func(T) Record) []Record {
	records := make([]Record, len(found))
	for i, item := range found {
		records[i] = toRecord(item)
	}
	return records
}

// resolver returns what may look up the records of a granted name: the machine's resolver, or one
// that asks the given servers, which must be granted too.
func (c *Call) resolver(name string, servers []netip.AddrPort) (*net.Resolver, error) {
	if !c.loop.grants.allowsHost(name, anyPort) {
		return nil, refusal("Looking up "+name, "net", "Net", name)
	}
	if len(servers) == 0 {
		return net.DefaultResolver, nil
	}
	for _, server := range servers {
		if err := c.PermitHost(server.Addr().String(), int(server.Port())); err != nil {
			return nil, err
		}
		if c.loop.config.RefusePrivate && !isPublic(server.Addr()) {
			return nil, &Error{Code: codeNotGranted, Message: "The name server " + server.String() + " is not a public address, and RefusePrivate is set"}
		}
	}
	dial := new(net.Dialer).DialContext
	if c.loop.config.Dial != nil {
		dial = c.loop.config.Dial
	}
	var mu sync.Mutex
	tries := 0
	return &net.Resolver{PreferGo: true, Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
		mu.Lock()
		server := servers[tries%len(servers)]
		tries++
		mu.Unlock()
		return dial(ctx, network, server.String())
	}}, nil
}
