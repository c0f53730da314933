package net_test

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"testing"

	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/node"
	"github.com/plover-js/plover/go/plover"
)

func TestScripts(t *testing.T) { builtintest.Run(t, node.All(), "testdata/*.js") }

func listen(t *testing.T) (net.Listener, int) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener, listener.Addr().(*net.TCPAddr).Port
}

func TestSocketsNeedGrants(t *testing.T) {
	_, granted := listen(t)
	_, other := listen(t)
	host := &loop.Config{Allow: loop.Grants{Net: []string{fmt.Sprint("127.0.0.1:", granted)}}}
	builtintest.Script(t, builtintest.New(t, plover.Options{APIs: node.All(), Host: host}), "grants.js", fmt.Sprintf(`
		const net = require("net"), { once } = require("events"), denied = { code: "ERR_ACCESS_DENIED" };
		const allowed = net.connect(%[1]d, "127.0.0.1");
		await once(allowed, "connect");
		allowed.destroy();
		await assert.rejects(once(net.connect(%[2]d, "127.0.0.1"), "connect"), denied);
		await assert.rejects(once(net.connect(%[1]d, "localhost"), "connect"), denied);
		const lookup = (name, options, callback) => callback(null, [{ address: "127.0.0.1", family: 4 }]);
		await assert.rejects(once(net.connect({ port: %[2]d, host: "localhost", lookup }), "connect"), denied);
		await assert.rejects(once(net.createServer().listen(0), "listening"), denied);
		await assert.rejects(once(net.createServer().listen("socket"), "listening"), denied);`, granted, other))
}

func TestStoppingClosesSockets(t *testing.T) {
	listener, port := listen(t)
	vm := builtintest.New(t, plover.Options{APIs: node.All()})
	builtintest.Script(t, vm, "open.js", fmt.Sprintf(`
		const net = require("net"), { once } = require("events");
		const socket = net.connect(%d, "127.0.0.1");
		await once(socket, "connect");
		globalThis.port = net.createServer().listen(0).unref().address().port;
		assert.equal(socket.unref().readyState, "open");`, port))
	address := "127.0.0.1:" + vm.Get("port").String()
	peer, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = peer.Close() }()
	if err := plover.Close(vm); err != nil {
		t.Fatal(err)
	}
	if _, err := peer.Read(make([]byte, 1)); err != io.EOF {
		t.Errorf("the peer read %v", err)
	}
	if conn, err := net.Dial("tcp", address); err == nil {
		t.Errorf("the server still listens: %v", conn.Close())
	}
}

func TestReplayNeedsNoNetwork(t *testing.T) {
	const script = `
		const http = require("http"), { once } = require("events"), { text } = require("stream/consumers");
		const server = http.createServer((request, response) => response.end(request.url)).listen(0);
		globalThis.port = server.address().port;
		const [response] = await once(http.get({ host: "127.0.0.1", port, path: "/again", agent: false }), "response");
		assert.equal(await text(response), "/again");
		server.close();`
	var journal bytes.Buffer
	recorded := builtintest.New(t, plover.Options{APIs: node.All(), Record: &journal})
	builtintest.Script(t, recorded, "exchange.js", script)
	port := recorded.Get("port").String()
	if err := plover.Close(recorded); err != nil {
		t.Fatal(err)
	}
	replayed := builtintest.New(t, plover.Options{APIs: node.All(), Replay: &journal, Host: &loop.Config{}})
	builtintest.Script(t, replayed, "exchange.js", script)
	if got := replayed.Get("port").String(); got != port {
		t.Errorf("the replay had port %s, not %s", got, port)
	}
}
