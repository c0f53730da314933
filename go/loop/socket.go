package loop

import (
	"bytes"
	"io"
	"net"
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
