//go:build !unix

package loop

import (
	"errors"
	"net"
	"syscall"
)

func receiveWhenReady(net.Conn) (data []byte, handled bool, err error) { return nil, false, nil }

// SendNow writes as much as the system takes without waiting, which here is nothing.
func SendNow(net.Conn, []byte) (int, error) { return 0, nil }

// SetTypeOfService sets the traffic class of a connection's packets, where the system has that.
func SetTypeOfService(*net.TCPConn, int) error { return errors.ErrUnsupported }

// ReusePort is an option of Listen that lets several sockets share a port, where the system has that.
func ReusePort(config *net.ListenConfig) {
	config.Control = func(string, string, syscall.RawConn) error { return errors.ErrUnsupported }
}
