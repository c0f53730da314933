//go:build unix

package loop

import (
	"bytes"
	"errors"
	"net"
	"syscall"

	"golang.org/x/sys/unix"
)

// rawConn gives the descriptor of the system's own sockets. One that a host has wrapped is left to its methods.
func rawConn(conn net.Conn) (syscall.RawConn, bool) {
	switch conn.(type) {
	case *net.TCPConn, *net.UnixConn:
		raw, err := conn.(syscall.Conn).SyscallConn()
		return raw, err == nil
	}
	return nil, false
}

// receiveWhenReady holds no buffer while it waits, so that idle connections cost little.
func receiveWhenReady(conn net.Conn) (data []byte, handled bool, err error) {
	raw, ok := rawConn(conn)
	if !ok {
		return nil, false, nil
	}
	closed := raw.Read(func(fd uintptr) bool {
		buffer := receiveBuffers.Get().(*[receiveSize]byte)
		defer receiveBuffers.Put(buffer)
		var n int
		for err = unix.EINTR; err == unix.EINTR; {
			n, err = unix.Read(int(fd), buffer[:])
		}
		if err == nil {
			data = bytes.Clone(buffer[:n])
		}
		return err != unix.EAGAIN
	})
	if closed != nil {
		err = closed
	}
	return data, true, err
}

// SendNow writes as much as the system takes without waiting, which may be nothing.
func SendNow(conn net.Conn, data []byte) (n int, err error) {
	raw, ok := rawConn(conn)
	if !ok {
		return 0, nil
	}
	closed := raw.Write(func(fd uintptr) bool {
		n, err = unix.Write(int(fd), data)
		return true
	})
	if err == unix.EAGAIN || err == unix.EINTR {
		err = nil
	}
	return max(n, 0), errors.Join(closed, err)
}

func setSocketOption(raw syscall.RawConn, level, name, value int) (err error) {
	closed := raw.Control(func(fd uintptr) { err = unix.SetsockoptInt(int(fd), level, name, value) })
	return errors.Join(closed, err)
}

// SetTypeOfService sets the traffic class of a connection's packets.
func SetTypeOfService(conn *net.TCPConn, value int) error {
	raw, err := conn.SyscallConn()
	if err != nil {
		return err
	}
	if conn.RemoteAddr().(*net.TCPAddr).IP.To4() != nil {
		return setSocketOption(raw, unix.IPPROTO_IP, unix.IP_TOS, value)
	}
	return setSocketOption(raw, unix.IPPROTO_IPV6, unix.IPV6_TCLASS, value)
}

// ReusePort is an option of Listen that lets several sockets share a port.
func ReusePort(config *net.ListenConfig) {
	config.Control = func(_, _ string, raw syscall.RawConn) error {
		return setSocketOption(raw, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1)
	}
}
