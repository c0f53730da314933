package fetch_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing/fstest"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web/fetch"
)

// A script fetches from the one host that it is granted.
func Example() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"bird": "plover"}`)
	}))
	defer server.Close()

	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{
		APIs: builtin.NewSet(fetch.Package),
		Host: &loop.Config{Allow: loop.Grants{Net: []string{server.Listener.Addr().String()}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plover.Run(ctx, vm, fmt.Sprintf(`fetch(%q).then((r) => r.json()).then((data) => data.bird)`, server.URL)))
	// Output: plover <nil>
}

func ExampleHandler() {
	files := fstest.MapFS{"app.js": {Data: []byte(`export default {
		async fetch(request) { return new Response("Hello, " + await request.text()) }
	}`)}}

	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	vm, err := plover.New(ctx, plover.Options{APIs: builtin.NewSet(fetch.Package), Modules: files})
	if err != nil {
		log.Fatal(err)
	}
	exports, err := plover.Import(ctx, vm, "./app.js")
	if err != nil {
		log.Fatal(err)
	}
	handler, err := fetch.NewHandler(vm, exports)
	if err != nil {
		log.Fatal(err)
	}
	go func() { _ = handler.Run(ctx) }()

	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest("POST", "/", strings.NewReader("plover")))
	fmt.Println(response.Code, response.Body)
	// Output: 200 Hello, plover
}
