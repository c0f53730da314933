package loop

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/netip"
	"sync"
)

// receiveSize is the most that one Receive gives.
const receiveSize = 64 << 10

var receiveBuffers = sync.Pool{New: func() any { return new([receiveSize]byte) }}

// Receive waits for the next bytes of a connection. It gives none at the end of the stream.
func Receive(conn net.Conn) ([]byte, error) {
	if data, handled, err := receiveWhenReady(conn); handled {
		return data, err
	}
	buffer := receiveBuffers.Get().(*[receiveSize]byte)
	defer receiveBuffers.Put(buffer)
	for {
		n, err := conn.Read(buffer[:])
		if n > 0 || err == io.EOF {
			return bytes.Clone(buffer[:n]), nil
		}
		if err != nil {
			return nil, err
		}
	}
}

// Resolver returns what may look up the records of a granted name: the machine's resolver, or one
// that asks the given servers, which must be granted too.
func (c *Call) Resolver(name string, servers []netip.AddrPort) (*net.Resolver, error) {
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
