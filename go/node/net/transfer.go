package net

import (
	"bytes"
	"net"
	"slices"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
)

var readOp = loop.Action("net.read", func(c *loop.Call, in socketIn) ([]byte, error) {
	conn, err := loop.Resource[net.Conn](c, in.Socket)
	if err != nil {
		return nil, err
	}
	return loop.Receive(conn)
})

type writeIn struct {
	Socket loop.Handle `json:"socket"`
	Data   []byte      `json:"data"`
}

var writeOp = loop.Action("net.write", func(c *loop.Call, in writeIn) (struct{}, error) {
	conn, err := loop.Resource[net.Conn](c, in.Socket)
	if err == nil {
		_, err = conn.Write(in.Data)
	}
	return struct{}{}, err
})

// sendOp writes what it can at once, which for most writes is all, and saves them a goroutine and a turn.
var sendOp = loop.Action("net.send", func(c *loop.Call, in writeIn) (int, error) {
	conn, err := loop.Resource[net.Conn](c, in.Socket)
	if err != nil || c.Journaled() { // a journal must reach the disk before a write leaves, which only writeOp can wait for
		return 0, err
	}
	return loop.SendNow(conn, in.Data)
})

// scratch is where a runtime joins the parts of a write.
type scratch struct{ buffer []byte }

const largestScratch = 256 << 10

func send(r *goja.Runtime, call goja.FunctionCall) goja.Value {
	socket, parts := loop.Handle(call.Argument(0).ToInteger()), call.Argument(1).ToObject(r)
	data, isBytes := goja.BytesOf(goja.GetKey(parts, goja.IntValue(0)))
	borrowed := true
	if !isBytes || goja.LengthOfArrayLike(parts) > 2 {
		kept := goja.StateOf[scratch](r)
		data = appendParts(r, kept.buffer[:0], parts)
		if borrowed = cap(data) <= largestScratch; borrowed {
			kept.buffer = data
		}
	}
	size := goja.IntValue(int64(len(data)))
	if len(data) == 0 {
		return size
	}
	sent, err := sendOp.Do(r, writeIn{socket, data})
	if err != nil {
		panic(builtin.Failure(r, err))
	}
	rest := data[sent:]
	if len(rest) == 0 {
		return size
	}
	if borrowed {
		r.CheckAllocation(int64(len(rest)))
		rest = bytes.Clone(rest)
	}
	return r.NewArrayFromList([]goja.Value{goja.IntValue(int64(sent)), r.AdoptBytes(rest)})
}

// appendParts adds the bytes of a list that alternates between data and its encoding.
func appendParts(r *goja.Runtime, data []byte, parts *goja.Object) []byte {
	reserve := func(size int) {
		if len(data)+size > cap(data) {
			r.CheckAllocation(int64(len(data) + size))
			data = slices.Grow(data, size)
		}
	}
	for i, count := int64(0), goja.LengthOfArrayLike(parts); i < count; i += 2 {
		part := goja.GetKey(parts, goja.IntValue(i))
		text, isText := part.(goja.String)
		if !isText {
			view, _ := goja.BytesOf(part)
			reserve(len(view))
			data = append(data, view...)
			continue
		}
		reserve(text.Length())
		if ascii, ok := goja.ASCII(text); ok {
			data = append(data, ascii...)
		} else if goja.GetKey(parts, goja.IntValue(i+1)).String() == "latin1" {
			for _, unit := range goja.UTF16(text) {
				data = append(data, byte(unit))
			}
		} else {
			data = append(data, text.String()...)
		}
	}
	return data
}
