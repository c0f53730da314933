package fetch_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/compression/codec"
	"github.com/plover-js/plover/go/web/fetch"
	"github.com/plover-js/plover/go/web/timers"
)

var apis = builtin.NewSet(fetch.Package, timers.Package)

func TestScripts(t *testing.T) { builtintest.Run(t, apis, "testdata/*.js") }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits for something that another goroutine is bound to do.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never happened: " + what)
		}
	}
}

// A site is a server with a path for each behaviour that the tests need.
type site struct {
	*httptest.Server
	requests, connections atomic.Int64
}

func newSite(t *testing.T) *site {
	s := newUnstartedSite(t)
	s.Start()
	return s
}

func newUnstartedSite(t *testing.T) *site {
	mux := http.NewServeMux()
	mux.HandleFunc("/redirect", func(w http.ResponseWriter, r *http.Request) {
		status, _ := strconv.Atoi(r.URL.Query().Get("status"))
		w.Header().Set("Location", r.URL.Query().Get("to"))
		w.WriteHeader(status)
	})
	mux.HandleFunc("/bytes", func(w http.ResponseWriter, r *http.Request) {
		size, _ := strconv.ParseInt(r.URL.Query().Get("size"), 10, 64)
		_, _ = io.CopyBuffer(struct{ io.Writer }{w}, io.LimitReader(zeros{}, size), make([]byte, 1<<18))
	})
	mux.HandleFunc("/count", func(w http.ResponseWriter, r *http.Request) {
		n, _ := io.Copy(io.Discard, r.Body)
		_, _ = fmt.Fprint(w, n)
	})
	mux.HandleFunc("/mirror", func(w http.ResponseWriter, r *http.Request) {
		controller := http.NewResponseController(w)
		_ = controller.EnableFullDuplex()
		w.Header().Set("Connection", "close")
		for lines := bufio.NewScanner(r.Body); controller.Flush() == nil && lines.Scan(); {
			_, _ = fmt.Fprint(w, strings.ToUpper(lines.Text()))
		}
	})
	mux.HandleFunc("/hang", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Has("after") {
			_, _ = io.WriteString(w, r.URL.Query().Get("after"))
			_ = http.NewResponseController(w).Flush()
		}
		select {
		case <-r.Context().Done():
		case <-t.Context().Done():
		}
	})
	mux.HandleFunc("/coded", serveCoded)
	mux.HandleFunc("/bomb", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = io.Copy(packer, zeros{})
	})
	mux.HandleFunc("/raw", func(w http.ResponseWriter, r *http.Request) {
		if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
			times, _ := strconv.Atoi(r.URL.Query().Get("times"))
			_, _ = io.WriteString(conn, r.URL.Query().Get("text")+strings.Repeat(r.URL.Query().Get("then"), times))
			_ = conn.Close()
		}
	})

	s := &site{}
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.requests.Add(1)
		if !strings.Contains(r.RequestURI, "/echo") || r.URL.Path == "/redirect" {
			mux.ServeHTTP(w, r)
			return
		}
		body, _ := io.ReadAll(r.Body)
		w.Header()["X-Echo"] = r.Header["X-Echo"]
		_ = json.NewEncoder(w).Encode(map[string]any{
			"method": r.Method, "target": r.RequestURI, "host": r.Host, "headers": r.Header, "body": string(body), "length": r.ContentLength, "protocol": r.Proto,
		})
	}))
	s.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		s.connections.Add(map[http.ConnState]int64{http.StateNew: 1, http.StateClosed: -1, http.StateHijacked: -1}[state])
	}
	t.Cleanup(s.Close)
	return s
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func serveCoded(w http.ResponseWriter, r *http.Request) {
	data := []byte("coded text")
	for _, format := range r.URL.Query()["format"] {
		encoder, _ := codec.NewEncoder(codec.Format(format), codec.Options{})
		packed := make([]byte, 1000)
		progress, _ := encoder.Step(packed, data, codec.Finish)
		data = packed[:progress.Written]
	}
	cut, _ := strconv.Atoi(r.URL.Query().Get("cut"))
	w.Header().Set("Content-Encoding", r.URL.Query().Get("label"))
	_, _ = w.Write(data[:max(len(data)-cut, 0)])
}

// host grants the sites alone.
func host(sites ...*site) *loop.Config {
	config := &loop.Config{}
	for _, s := range sites {
		config.Allow.Net = append(config.Allow.Net, s.Listener.Addr().String())
	}
	return config
}

// run runs a script in which the global site is the first one's URL, and other the last one's.
func run(t *testing.T, options plover.Options, source string, sites ...*site) *goja.Runtime {
	t.Helper()
	options.APIs = apis
	vm := builtintest.New(t, options)
	check(t, vm.Set("site", sites[0].URL))
	check(t, vm.Set("other", sites[len(sites)-1].URL))
	builtintest.Script(t, vm, t.Name(), source)
	return vm
}

func TestOverHTTP(t *testing.T) {
	files, err := filepath.Glob("testdata/http/*.js")
	if err != nil || len(files) == 0 {
		t.Fatal("no scripts: ", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			source, err := os.ReadFile(file)
			check(t, err)
			first, second := newSite(t), newSite(t)
			vm := run(t, plover.Options{Host: host(first, second)}, string(source), first, second)
			if open := plover.Loop(vm).Usage().Handles; open != 0 {
				t.Errorf("%d handles are still open", open)
			}
		})
	}
}

func TestEveryRedirectNeedsAGrant(t *testing.T) {
	granted, forbidden := newSite(t), newSite(t)
	run(t, plover.Options{Host: host(granted)}, `
		const refusal = { name: "TypeError", message: new RegExp("--allow-net=" + new URL(other).host) };
		await assert.rejects(fetch(other + "/echo"), refusal);
		await assert.rejects(fetch(site + "/redirect?status=302&to=" + other + "/echo"), refusal);`, granted, forbidden)
	if n := forbidden.requests.Load(); n != 0 {
		t.Errorf("the site without a grant got %d requests", n)
	}
}

func TestRefusePrivate(t *testing.T) {
	s := newSite(t)
	config := host(s)
	config.RefusePrivate = true
	run(t, plover.Options{Host: config}, `await assert.rejects(fetch(site), { message: /not a public address/ })`, s)
}

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestTheHostsTransportGetsOnlyWhatIsGranted(t *testing.T) {
	granted, forbidden := newSite(t), newSite(t)
	config := host(granted)
	config.Transport = transportFunc(func(r *http.Request) (*http.Response, error) {
		if r.URL.Host != granted.Listener.Addr().String() || loop.Key(r.Context()) == "" {
			t.Errorf("got %s with the key %q", r.URL, loop.Key(r.Context()))
		}
		return &http.Response{StatusCode: http.StatusTeapot, Body: io.NopCloser(strings.NewReader(r.URL.Path))}, nil
	})
	run(t, plover.Options{Host: config}, `
		const response = await fetch(site + "/a b");
		assert.deepEqual([response.status, await response.text()], [418, "/a b"]);
		await assert.rejects(fetch(other), { message: /not allowed/ });`, granted, forbidden)
}

func TestHTTPS(t *testing.T) {
	s := newUnstartedSite(t)
	s.EnableHTTP2 = true
	s.StartTLS()
	run(t, plover.Options{Host: host(s)}, `assert.match((await fetch(site).catch((error) => error)).cause.message, /certificate/)`, s)
	config := host(s)
	config.TLS = &tls.Config{RootCAs: s.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs}
	run(t, plover.Options{Host: config}, `assert.equal((await (await fetch(site + "/echo")).json()).protocol, "HTTP/2.0")`, s)
}

func TestAServerThatStallsGivesAnError(t *testing.T) {
	s := newSite(t)
	config := host(s)
	config.Limits.Stall = 100 * time.Millisecond
	run(t, plover.Options{Host: config}, `
		const endless = new ReadableStream({ pull: (c) => c.enqueue(new Uint8Array(1 << 20)) });
		for (const stalls of [
			() => fetch(site + "/hang"),
			() => fetch(site + "/hang?after=x").then((response) => response.text()),
			() => fetch(site + "/hang", { method: "POST", body: endless, duplex: "half" }),
		]) assert.equal((await stalls().catch((error) => error)).cause.code, "ETIMEDOUT", stalls);`, s)
}

func TestABodyWithoutEndCannotBeReadWhole(t *testing.T) {
	s := newSite(t)
	config := host(s)
	config.Limits.BufferedBytes = 4 << 20
	run(t, plover.Options{Host: config}, `
		const tooLarge = { name: "TypeError", message: /Limits.BufferedBytes/ };
		await Promise.all([1, 2, 3].map(async () => assert.rejects((await fetch(site + "/bomb")).arrayBuffer(), tooLarge)));
		await assert.rejects(new Response((await fetch(site + "/bomb")).body).text(), tooLarge);
		assert.equal((await (await fetch(site + "/bytes?size=3000000")).bytes()).length, 3000000);`, s)
	eventually(t, "the bombs' connections close", func() bool { return s.connections.Load() <= 1 })
}

func TestAGibibyteStreamsThroughInLittleMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it moves 2 GiB")
	}
	s := newSite(t)
	vm := builtintest.New(t, plover.Options{APIs: apis, Host: host(s)})
	var peak uint64
	check(t, vm.Set("site", s.URL))
	check(t, vm.Set("measure", func() {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		peak = max(peak, memory.HeapAlloc)
	}))
	builtintest.Script(t, vm, t.Name(), `
		let size = 0;
		const meter = new TransformStream({
			transform(chunk, controller) {
				if (size >> 26 !== (size += chunk.length) >> 26) measure();
				controller.enqueue(chunk);
			},
		});
		const body = (await fetch(site + "/bytes?size=" + 2 ** 30)).body.pipeThrough(meter);
		assert.equal(await (await fetch(site + "/count", { method: "PUT", body, duplex: "half" })).json(), 2 ** 30);`)
	if peak == 0 || peak > 32<<20 {
		t.Errorf("the live heap reached %d MiB", peak>>20)
	}
}

func TestADroppedBodyFreesItsConnection(t *testing.T) {
	s := newSite(t)
	vm := run(t, plover.Options{Host: host(s)}, `assert(await fetch(site + "/hang?after=x").then((response) => response.ok))`, s)
	eventually(t, "the connection closes", func() bool {
		runtime.GC()
		return s.connections.Load() == 0 && plover.Loop(vm).Usage().Handles == 0
	})
}

func clientGoroutines(t *testing.T) bool {
	var stacks bytes.Buffer
	check(t, pprof.Lookup("goroutine").WriteTo(&stacks, 1))
	return strings.Contains(stacks.String(), "go/loop.") || strings.Contains(stacks.String(), "persistConn")
}

func TestClosingLeavesNoGoroutineOrSocket(t *testing.T) {
	s := newSite(t)
	vm, err := plover.New(t.Context(), plover.Options{APIs: apis, Host: host(s)})
	check(t, err)
	check(t, vm.Set("site", s.URL))
	_, err = plover.Run(t.Context(), vm, `(async () => {
		fetch(site + "/hang");
		fetch(site + "/count", { method: "POST", body: new ReadableStream(), duplex: "half" });
		globalThis.unread = await fetch(site + "/hang?after=x");
		(await fetch(site + "/hang?after=x")).text();
		await (await fetch(site + "/echo")).text();
	})()`)
	check(t, err)
	eventually(t, "all five requests arrive", func() bool { return s.requests.Load() == 5 })
	if !clientGoroutines(t) {
		t.Fatal("the check for goroutines sees none")
	}
	check(t, plover.Close(vm))
	eventually(t, "the connections close", func() bool { return s.connections.Load() == 0 })
	eventually(t, "the goroutines end", func() bool { return !clientGoroutines(t) })
}

func TestAJournalReplaysWithoutTheNetwork(t *testing.T) {
	const source = `(async () => {
		const form = new FormData();
		form.append("a", "b");
		const echo = await fetch(site + "/redirect?status=307&to=/echo", { method: "POST", body: form, headers: { "x-echo": "\xe9", authorization: "hush" } });
		const sizes = await Array.fromAsync((await fetch(site + "/bytes?size=2000000")).body, (chunk) => chunk.length);
		const upload = await fetch(site + "/count", { method: "PUT", body: new Blob(["abc"]).stream(), duplex: "half" });
		const refused = await fetch(other).catch((error) => error.cause.code);
		return JSON.stringify([[...echo.headers], (await echo.json()).body, sizes, await upload.text(), refused]);
	})()`
	s, forbidden := newSite(t), newSite(t)
	play := func(options plover.Options) string {
		options.APIs = apis
		vm, err := plover.New(context.Background(), options)
		check(t, err)
		check(t, vm.Set("site", s.URL))
		check(t, vm.Set("other", forbidden.URL))
		result, err := plover.Run(t.Context(), vm, source)
		check(t, err)
		check(t, plover.Close(vm))
		return result.String()
	}
	var journal bytes.Buffer
	secrets := loop.Secrets{Headers: []string{"Authorization"}}
	config := host(s)
	config.Secrets = secrets
	want := play(plover.Options{Host: config, Record: &journal})
	if strings.Contains(journal.String(), "hush") {
		t.Error("the journal has a secret header")
	}
	before := s.requests.Load()
	if got := play(plover.Options{Host: &loop.Config{Secrets: secrets}, Replay: &journal}); got != want || s.requests.Load() != before {
		t.Errorf("after %d more requests, got %s, want %s", s.requests.Load()-before, got, want)
	}
}

func TestAnOrdinaryResponseSurvivesAResume(t *testing.T) {
	s := newSite(t)
	options := plover.Options{APIs: apis, Host: host(s), Resume: filepath.Join(t.TempDir(), "journal")}
	for _, readsBody := range []bool{false, true} {
		vm, err := plover.New(t.Context(), options)
		check(t, err)
		check(t, vm.Set("site", s.URL))
		_, err = plover.Run(t.Context(), vm, `fetch(site + "/bytes?size=500000", { method: "POST", body: "x" }).then((r) => (response = r))`)
		check(t, err)
		if readsBody {
			size, err := plover.Run(t.Context(), vm, `response.bytes().then((bytes) => bytes.length)`)
			if err != nil || size.ToInteger() != 500000 || s.requests.Load() != 1 {
				t.Errorf("got %v and %v, after %d requests", size, err, s.requests.Load())
			}
			check(t, plover.Close(vm))
			return
		}
		cut, err := os.ReadFile(options.Resume)
		check(t, err)
		check(t, plover.Close(vm))
		check(t, os.WriteFile(options.Resume, cut, 0o600))
	}
}
