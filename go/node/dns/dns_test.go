package dns_test

import (
	"net"
	"os"
	"testing"

	"golang.org/x/net/dns/dnsmessage"

	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
)

// serveNames answers for known.test, until the connection is closed.
func serveNames(conn net.PacketConn) {
	records := map[dnsmessage.Type]dnsmessage.ResourceBody{
		dnsmessage.TypeA:   &dnsmessage.AResource{A: [4]byte{127, 0, 0, 9}},
		dnsmessage.TypeMX:  &dnsmessage.MXResource{Pref: 5, MX: dnsmessage.MustNewName("mail.known.test.")},
		dnsmessage.TypeTXT: &dnsmessage.TXTResource{TXT: []string{"note"}},
	}
	for buffer := make([]byte, 1500); ; {
		var message dnsmessage.Message
		n, from, err := conn.ReadFrom(buffer)
		if err != nil || message.Unpack(buffer[:n]) != nil {
			return
		}
		question := message.Questions[0]
		message.Response, message.RecursionAvailable, message.RCode = true, true, dnsmessage.RCodeNameError
		if body := records[question.Type]; body != nil && question.Name.String() == "known.test." {
			header := dnsmessage.ResourceHeader{Name: question.Name, Class: dnsmessage.ClassINET}
			message.RCode, message.Answers = dnsmessage.RCodeSuccess, []dnsmessage.Resource{{Header: header, Body: body}}
		}
		if answer, err := message.Pack(); err == nil {
			_, _ = conn.WriteTo(answer, from)
		}
	}
}

func TestLookups(t *testing.T) {
	conn, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	go serveNames(conn)

	server := conn.LocalAddr().String()
	host := &loop.Config{Allow: loop.Grants{Net: []string{"localhost", "known.test", "missing.test", server}}}
	vm := builtintest.New(t, plover.Options{APIs: node.All(), Host: host})
	source, err := os.ReadFile("testdata/lookups.js")
	if err == nil {
		err = vm.Set("nameServer", server)
	}
	if err != nil {
		t.Fatal(err)
	}
	builtintest.Script(t, vm, "lookups.js", string(source))
}
