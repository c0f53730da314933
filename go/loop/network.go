package loop

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// rememberedAddresses bounds the results of look-ups that are kept.
const rememberedAddresses = 4096

// PermitHost fails unless the host has been granted, with that port.
func (c *Call) PermitHost(host string, port int) error {
	if c.loop.grants.allowsHost(host, max(port, 0)) {
		return nil
	}
	address := net.JoinHostPort(canonicalHost(host), strconv.Itoa(port))
	return refusal("Network access to "+address, "net", "Net", address)
}

// LookupIP returns the addresses of a granted host. They may then be dialled as the name may.
func (c *Call) LookupIP(host string) ([]netip.Addr, error) {
	if address, err := netip.ParseAddr(host); err == nil {
		return []netip.Addr{address.Unmap()}, nil
	}
	l := c.loop
	if !l.grants.allowsHost(host, anyPort) {
		return nil, refusal("Looking up "+host, "net", "Net", host)
	}
	addresses, err := net.DefaultResolver.LookupNetIP(c, "ip", host)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.resolved == nil || len(l.resolved) > rememberedAddresses {
		l.resolved = map[netip.Addr][]string{}
	}
	for i, address := range addresses {
		address = address.Unmap()
		if addresses[i] = address; !slices.Contains(l.resolved[address], host) {
			names := l.resolved[address]
			l.resolved[address] = append(names[max(len(names)-16, 0):], host)
		}
	}
	return addresses, err
}

// permitAddress is PermitHost that also takes an address which a granted name has led to.
func (c *Call) permitAddress(host string, port int) error {
	err := c.PermitHost(host, port)
	if address, notAddress := netip.ParseAddr(host); err != nil && notAddress == nil {
		l := c.loop
		l.mu.Lock()
		defer l.mu.Unlock()
		if slices.ContainsFunc(l.resolved[address.Unmap()], func(name string) bool { return l.grants.allowsHost(name, port) }) {
			return nil
		}
	}
	return err
}

func splitAddress(network, address string) (host string, port int, err error) {
	if !strings.HasPrefix(network, "tcp") {
		return "", 0, syscall.EPROTONOSUPPORT
	}
	host, text, err := net.SplitHostPort(address)
	number, badPort := strconv.ParseUint(text, 10, 16)
	if err != nil || badPort != nil {
		return "", 0, syscall.EINVAL
	}
	return host, int(number), nil
}

// Dial connects over "tcp", "tcp4", "tcp6" or "unix", if that is granted.
func (c *Call) Dial(network, address string) (net.Conn, error) {
	return c.DialFrom(network, address, "")
}

// DialFrom is Dial from a local address, which may be empty.
func (c *Call) DialFrom(network, address, local string) (conn net.Conn, err error) {
	dialer := &net.Dialer{KeepAlive: -1}
	if local != "" {
		from, err := netip.ParseAddrPort(local)
		if err != nil {
			return nil, syscall.EINVAL
		}
		dialer.LocalAddr = net.TCPAddrFromAddrPort(from)
	}
	dial := dialer.DialContext
	if c.loop.config.Dial != nil {
		dial = c.loop.config.Dial
	}
	if network == "unix" {
		if address, err = c.socketPath(address, true); err != nil {
			return nil, err
		}
		return dial(c, network, address)
	}
	host, port, err := splitAddress(network, address)
	if err == nil {
		err = c.permitAddress(host, port)
	}
	if err != nil {
		return nil, err
	}
	if !c.loop.config.RefusePrivate {
		return dial(c, network, address)
	}
	// What is judged is what is dialled, so a name cannot change its answer in between.
	addresses, err := c.LookupIP(host)
	for _, candidate := range addresses {
		if !isPublic(candidate) {
			err = cmp.Or(err, error(&Error{Code: codeNotGranted, Message: fmt.Sprintf(
				"Network access to %s is not allowed: %s is not a public address, and RefusePrivate is set", address, candidate)}))
		} else if conn, err = dial(c, network, netip.AddrPortFrom(candidate, uint16(port)).String()); err == nil {
			break
		}
	}
	return conn, err
}

// notPublic are the special ranges of the IANA registries that netip has no method for, with those that embed an IPv4 address.
var notPublic = strings.Fields(`0.0.0.0/8 100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 240.0.0.0/4
	::/96 64:ff9b::/96 64:ff9b:1::/48 100::/64 2001::/32 2001:db8::/32 2002::/16 fec0::/10`)

func isPublic(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	return address.IsGlobalUnicast() && !address.IsPrivate() &&
		!slices.ContainsFunc(notPublic, func(prefix string) bool { return netip.MustParsePrefix(prefix).Contains(address) })
}

// Listen listens over "tcp", "tcp4", "tcp6" or "unix", if that is granted. Without a host it listens
// on every address if "0.0.0.0" or "[::]" is granted, and else on loopback if that is.
func (c *Call) Listen(network, address string, options ...func(*net.ListenConfig)) (listener net.Listener, err error) {
	config := net.ListenConfig{KeepAlive: -1}
	config.SetMultipathTCP(false)
	for _, option := range options {
		option(&config)
	}
	if network == "unix" {
		if address, err = c.socketPath(address, false); err != nil {
			return nil, err
		}
		return config.Listen(c, network, address)
	}
	host, port, err := splitAddress(network, address)
	if err != nil {
		return nil, err
	}
	allows := func(host string) bool { return c.loop.grants.allowsHost(host, port) }
	switch {
	case host != "":
		err = c.permitAddress(host, port)
	case allows("0.0.0.0"), allows("::"):
	case allows("127.0.0.1"), allows("localhost"):
		host = "127.0.0.1"
	case allows("::1"):
		host = "::1"
	default:
		err = c.PermitHost("0.0.0.0", port)
	}
	if err != nil {
		return nil, err
	}
	return config.Listen(c, network, net.JoinHostPort(host, strconv.Itoa(port)))
}

// socketPath permits a Unix socket, which takes both the local network and its place among the files.
func (c *Call) socketPath(path string, follow bool) (string, error) {
	g := &c.loop.grants
	if !g.allowsHost("localhost", 0) || c.loop.config.RefusePrivate {
		return "", refusal("The socket "+path, "net", "Net", "localhost")
	}
	if abstract := strings.HasPrefix(path, "\x00") || strings.HasPrefix(path, "@"); abstract && g.write.all {
		return path, nil
	} else if abstract {
		return "", refusal("An abstract socket", "write", "Write", Any)
	}
	return c.Files().locate(path, &g.write, follow)
}
