package net

import (
	"cmp"
	"errors"
	"io/fs"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/plover-js/plover/go/loop"
)

type endpoint struct {
	Address string `json:"address"`
	Family  string `json:"family"`
	Port    int    `json:"port"`
}

// endpointOf keeps an IPv4 address in its IPv6 form if mapped is set, as a socket that serves both shows it.
func endpointOf(address net.Addr, mapped bool) endpoint {
	tcp, ok := address.(*net.TCPAddr)
	if !ok {
		return endpoint{}
	}
	ip := tcp.AddrPort().Addr()
	if !mapped {
		ip = ip.Unmap()
	}
	if ip.Is4() {
		return endpoint{ip.String(), "IPv4", tcp.Port}
	}
	return endpoint{ip.String(), "IPv6", tcp.Port}
}

type opened struct {
	Handle loop.Handle `json:"handle"`
	Local  endpoint    `json:"local"`
	Remote endpoint    `json:"remote"`
}

func keepConn(c *loop.Call, conn net.Conn, mapped bool) (opened, error) {
	handle, err := c.Keep(conn)
	return opened{handle, endpointOf(conn.LocalAddr(), mapped), endpointOf(conn.RemoteAddr(), mapped)}, err
}

// longestPath is the room for a path in a sockaddr_un on Linux.
const longestPath = 108

var errPathTooLong = &loop.Error{Code: "EINVAL", Message: "the path is too long for a socket"}

type listenIn struct {
	Path      string `json:"path"`
	Host      string `json:"host"`
	Port      int    `json:"port"`
	IPv6Only  bool   `json:"ipv6Only"`
	ReusePort bool   `json:"reusePort"`
	AddMode   uint32 `json:"addMode"`
}

var listenOp = loop.Action("net.listen", func(c *loop.Call, in listenIn) (opened, error) {
	listener, err := listen(c, in)
	if err != nil {
		return opened{}, err
	}
	handle, err := c.Keep(listener)
	return opened{Handle: handle, Local: endpointOf(listener.Addr(), false)}, err
})

func listen(c *loop.Call, in listenIn) (net.Listener, error) {
	if in.Path != "" {
		return listenOnPath(c, in.Path, fs.FileMode(in.AddMode))
	}
	// Go's plain "tcp" would serve both families on either wildcard address.
	network := "tcp"
	if version := ipVersion(in.Host); version == 4 {
		network = "tcp4"
	} else if version == 6 && in.IPv6Only {
		network = "tcp6"
	}
	address := net.JoinHostPort(in.Host, strconv.Itoa(in.Port))
	if in.ReusePort {
		return c.Listen(network, address, loop.ReusePort)
	}
	return c.Listen(network, address)
}

func listenOnPath(c *loop.Call, path string, addMode fs.FileMode) (net.Listener, error) {
	if len(path) > longestPath {
		return nil, errPathTooLong
	}
	listener, err := c.Listen("unix", path)
	if errors.Is(err, fs.ErrNotExist) {
		// As Node reports a missing folder.
		return nil, &loop.Error{Code: "EACCES", Message: err.Error()}
	}
	if err != nil || addMode == 0 || strings.HasPrefix(path, "\x00") {
		return listener, err
	}
	info, err := c.Files().Stat(path, false)
	if err == nil {
		err = c.Files().Chmod(path, info.Mode().Perm()|addMode.Perm())
	}
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

type socketIn struct {
	Socket loop.Handle `json:"socket"`
}

var acceptOp = loop.Action("net.accept", func(c *loop.Call, in socketIn) (opened, error) {
	listener, err := loop.Resource[net.Listener](c, in.Socket)
	if err != nil {
		return opened{}, err
	}
	conn, err := listener.Accept()
	if err != nil {
		return opened{}, err
	}
	return keepConn(c, conn, endpointOf(listener.Addr(), false).Family == "IPv6")
})

type dialIn struct {
	Path         string `json:"path"`
	Address      string `json:"address"`
	Port         int    `json:"port"`
	LocalAddress string `json:"localAddress"`
	LocalPort    int    `json:"localPort"`
}

var dialOp = loop.Action("net.dial", func(c *loop.Call, in dialIn) (opened, error) {
	network, address, local := "tcp", net.JoinHostPort(in.Address, strconv.Itoa(in.Port)), ""
	switch {
	case len(in.Path) > longestPath:
		return opened{}, errPathTooLong
	case in.Path != "":
		network, address = "unix", in.Path
	case in.LocalAddress != "" || in.LocalPort != 0:
		wildcard := netip.IPv6Unspecified()
		if ipVersion(in.Address) == 4 {
			wildcard = netip.IPv4Unspecified()
		}
		local = net.JoinHostPort(cmp.Or(in.LocalAddress, wildcard.String()), strconv.Itoa(in.LocalPort))
	}
	if ipVersion(in.Address) == 4 {
		network = "tcp4"
	}
	conn, err := c.DialFrom(network, address, local)
	if err != nil {
		return opened{}, err
	}
	return keepConn(c, conn, false)
})

var shutdownOp = loop.Action("net.shutdown", func(c *loop.Call, in socketIn) (struct{}, error) {
	conn, err := loop.Resource[net.Conn](c, in.Socket)
	if err != nil {
		return struct{}{}, err
	}
	if halves, ok := conn.(interface{ CloseWrite() error }); ok {
		return struct{}{}, halves.CloseWrite()
	}
	// A host's connection that cannot be half closed has only this way to tell its peer.
	return struct{}{}, conn.Close()
})

type optionIn struct {
	Socket loop.Handle `json:"socket"`
	Name   string      `json:"name"`
	Value  int         `json:"value"`
}

var setOptionOp = loop.Action("net.setOption", func(c *loop.Call, in optionIn) (struct{}, error) {
	conn, err := loop.Resource[*net.TCPConn](c, in.Socket)
	if err != nil {
		return struct{}{}, err
	}
	switch in.Name {
	case "noDelay":
		err = conn.SetNoDelay(in.Value != 0)
	case "linger":
		err = conn.SetLinger(in.Value)
	case "typeOfService":
		err = loop.SetTypeOfService(conn, in.Value)
	case "keepAlive":
		if in.Value <= 0 {
			err = conn.SetKeepAlive(in.Value == 0)
		} else {
			// The interval and the count are those that Node documents.
			err = conn.SetKeepAliveConfig(net.KeepAliveConfig{Enable: true, Idle: time.Duration(in.Value) * time.Second, Interval: time.Second, Count: 10})
		}
	}
	return struct{}{}, err
})
