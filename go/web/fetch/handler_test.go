package fetch_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/fetch"
)

const application = `
const meeting = Promise.withResolvers();
let present = 0;
const lines = (transform) => new TransformStream({ transform: (text, c) => c.enqueue(transform(text)) });
const routes = {
	async echo(request) {
		const headers = [["set-cookie", "a=1"], ["set-cookie", "b=2"], ["content-length", "1"], ["x-echo", request.headers.get("x-echo")]];
		return new Response(new TextEncoder().encode([request.method, request.url, await request.text()].join(" ")), { status: 201, headers });
	},
	async meet() {
		if (++present === 20) meeting.resolve();
		await meeting.promise;
		return new Response("met");
	},
	shout: ({ body }) => new Response(body.pipeThrough(new TextDecoderStream()).pipeThrough(lines((s) => s.toUpperCase())).pipeThrough(new TextEncoderStream())),
	size: async (request) => Response.json((await request.bytes()).length),
	ignore: () => new Response("ignored"),
	wait({ signal }) {
		signal.onabort = () => note("aborted " + signal.reason.name);
		note("waiting");
		return new Promise(() => {});
	},
	endless: () => new Response(new ReadableStream({ pull: (c) => c.enqueue(new Uint8Array(1 << 16)), cancel: () => note("cancelled") })),
	broken: () => new Response(new ReadableStream({ start: (c) => c.enqueue(Uint8Array.of(1)), pull: (c) => c.error(new Error("broke")) })),
	throws() { throw new Error("a secret") },
	nothing() {},
	split: () => new Response("", { headers: { x: "\x01" } }),
	proxy: (request) => fetch(new URL(request.url).searchParams.get("to")),
};
export default { fetch: (request) => routes[new URL(request.url).pathname.slice(1)](request) };`

type served struct {
	*httptest.Server
	notes  chan string
	errors lockedBuffer
	// stop ends Run, and returns what is still open in the runtime.
	stop func() loop.Usage
}

type lockedBuffer struct {
	sync.Mutex
	text strings.Builder
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}

func serve(t *testing.T, config *loop.Config) *served {
	s := &served{notes: make(chan string, 10)}
	config.Stderr = &s.errors
	vm, err := plover.New(t.Context(), plover.Options{APIs: apis, Host: config, Modules: fstest.MapFS{"app.js": {Data: []byte(application)}}})
	check(t, err)
	check(t, vm.Set("note", func(text string) { s.notes <- text }))
	exports, err := plover.Import(t.Context(), vm, "./app.js")
	check(t, err)
	handler, err := fetch.NewHandler(vm, exports)
	check(t, err)

	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- handler.Run(ctx) }()
	s.stop = sync.OnceValue(func() loop.Usage {
		cancel()
		<-ended
		return plover.Loop(vm).Usage()
	})
	s.Server = httptest.NewServer(handler)
	t.Cleanup(func() {
		s.stop()
		s.Close()
		check(t, plover.Close(vm))
	})
	return s
}

func (s *served) call(t *testing.T, method, path string, body io.Reader) *http.Response {
	t.Helper()
	request, err := http.NewRequest(method, s.URL+path, body)
	check(t, err)
	request.Header.Set("X-Echo", "\xe9")
	response, err := s.Client().Do(request)
	check(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func (s *served) expect(t *testing.T, note string) {
	t.Helper()
	select {
	case got := <-s.notes:
		if got != note {
			t.Errorf("the script noted %q, want %q", got, note)
		}
	case <-time.After(time.Minute):
		t.Fatalf("the script never noted %q", note)
	}
}

func summary(response *http.Response) string {
	body, err := io.ReadAll(response.Body)
	return fmt.Sprint(response.StatusCode, " ", strings.TrimSpace(string(body)), " ", err)
}

func TestHandlerAnswers(t *testing.T) {
	s := serve(t, &loop.Config{})
	response := s.call(t, "PUT", "/echo?q", strings.NewReader("<html>"))
	h := response.Header
	if got := fmt.Sprint(summary(response), h["Set-Cookie"], h["X-Echo"], h["Content-Type"]); got != "201 PUT "+s.URL+"/echo?q <html> <nil>[a=1 b=2] [\xe9] []" {
		t.Errorf("got %q", got)
	}
	for _, c := range []struct {
		method, path string
		size         int64
		want         string
	}{
		{"POST", "/size", 3 << 20, "200 3145728 <nil>"},
		{"POST", "/ignore", 1000, "200 ignored <nil>"},
		{"HEAD", "/ignore", 0, "200  <nil>"},
		{"GET", "/throws", 0, "500 Internal Server Error <nil>"},
		{"GET", "/nothing", 0, "500 Internal Server Error <nil>"},
		{"GET", "/split", 0, "500 Internal Server Error <nil>"},
		{"GET", "/broken", 0, "200 \x01 unexpected EOF"},
	} {
		if got := summary(s.call(t, c.method, c.path, strings.NewReader(strings.Repeat("x", int(c.size))))); got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.method, c.path, got, c.want)
		}
	}
	if open := s.stop().Handles; open != 0 {
		t.Errorf("%d handles are still open", open)
	}
	for _, text := range []string{"a secret", "did not give a Response", "broke"} {
		if !strings.Contains(s.errors.text.String(), text) {
			t.Errorf("the console lacks %q", text)
		}
	}
	if got := summary(s.call(t, "GET", "/ignore", nil)); got != "503 Service Unavailable <nil>" {
		t.Errorf("after Run has returned, got %q", got)
	}
}

func TestHandlerServesRequestsTogether(t *testing.T) {
	s := serve(t, &loop.Config{})
	var group sync.WaitGroup
	for range 20 {
		group.Go(func() {
			if response, err := s.Client().Get(s.URL + "/meet"); err != nil || summary(response) != "200 met <nil>" {
				t.Errorf("got %v and %v", response, err)
			}
		})
	}
	group.Wait()
}

func TestHandlerStreamsBothWays(t *testing.T) {
	s := serve(t, &loop.Config{})
	reader, writer := io.Pipe()
	replies := bufio.NewReader(s.call(t, "POST", "/shout", reader).Body)
	for _, line := range []string{"one\n", "two\n"} {
		_, err := io.WriteString(writer, line)
		check(t, err)
		if got, err := replies.ReadString('\n'); got != strings.ToUpper(line) {
			t.Fatalf("got %q and %v", got, err)
		}
	}
	check(t, writer.Close())
	if rest, err := io.ReadAll(replies); len(rest) > 0 || err != nil {
		t.Errorf("got %q and %v", rest, err)
	}
}

func TestHandlerSeesTheClientLeave(t *testing.T) {
	s := serve(t, &loop.Config{})
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	request, err := http.NewRequestWithContext(ctx, "GET", s.URL+"/wait", nil)
	check(t, err)
	go func() { _, _ = s.Client().Do(request) }()
	s.expect(t, "waiting")
	leave()
	s.expect(t, "aborted AbortError")

	check(t, s.call(t, "GET", "/endless", nil).Body.Close())
	s.expect(t, "cancelled")
	if open := s.stop().Handles; open != 0 {
		t.Errorf("%d handles are still open", open)
	}
}

func TestHandlerDropsAClientThatDoesNotRead(t *testing.T) {
	s := serve(t, &loop.Config{Limits: loop.Limits{Stall: 100 * time.Millisecond}})
	s.call(t, "GET", "/endless", nil)
	s.expect(t, "cancelled")
}

func TestHandlerRefusesWhatIsOverTheLimit(t *testing.T) {
	s := serve(t, &loop.Config{Limits: loop.Limits{Handles: 1}})
	s.call(t, "GET", "/endless", nil)
	if got := summary(s.call(t, "GET", "/ignore", nil)); got != "503 Service Unavailable <nil>" {
		t.Errorf("got %q", got)
	}
}

func TestHandlerPassesOnADecodedResponse(t *testing.T) {
	upstream := newSite(t)
	s := serve(t, host(upstream))
	if got := summary(s.call(t, "GET", "/proxy?to="+upstream.URL+"/coded?label=gzip%26format=gzip", nil)); got != "200 coded text <nil>" {
		t.Errorf("got %q", got)
	}
}

func TestHandlerIsReplayedWithoutClients(t *testing.T) {
	// The script ends the run itself, at the second request.
	const source = `globalThis.seen = []; async (request) => {
		if (seen.push(request.url + " " + await request.text()) === 2) queueMicrotask(() => { throw new Error(seen.join()) });
		return new Response("ok");
	}`
	start := func(options plover.Options) (*fetch.Handler, func() error) {
		options.APIs = apis
		vm, err := plover.New(t.Context(), options)
		check(t, err)
		function, err := vm.RunString(source)
		check(t, err)
		handler, err := fetch.NewHandler(vm, function)
		check(t, err)
		return handler, func() error { return errors.Join(handler.Run(t.Context()), plover.Close(vm)) }
	}
	var journal bytes.Buffer
	handler, record := start(plover.Options{Record: &journal})
	go func() {
		for _, text := range []string{"a", "b"} {
			handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest("POST", "http://site.test/", strings.NewReader(text)))
		}
	}()
	recorded := record()
	_, replay := start(plover.Options{Replay: &journal})
	for _, err := range []error{recorded, replay()} {
		if err == nil || !strings.Contains(err.Error(), "http://site.test/ a,http://site.test/ b") {
			t.Errorf("got %v", err)
		}
	}
}

func TestNewHandlerNeedsAFunction(t *testing.T) {
	vm, err := plover.New(t.Context(), plover.Options{APIs: apis})
	check(t, err)
	if _, err := fetch.NewHandler(vm, vm.NewObject()); err == nil || !strings.Contains(err.Error(), "exports no fetch function") {
		t.Errorf("got %v", err)
	}
}
