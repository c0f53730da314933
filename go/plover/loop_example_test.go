package plover_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
	"github.com/plover-js/plover/go/web"
)

// A script gets fetch to one host, and an async Go function.
func ExampleAsync() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "hello") }))
	defer server.Close()

	ctx := context.Background()
	host := &loop.Config{Allow: loop.Grants{Net: []string{server.Listener.Addr().String()}}, Stdout: os.Stdout}
	vm, err := plover.New(ctx, plover.Options{APIs: web.All(), Host: host})
	check(err)
	defer func() { check(plover.Close(vm)) }()

	check(vm.Set("server", server.URL))
	check(vm.Set("shout", plover.Async(vm, "shout", func(_ context.Context, text string) string { return strings.ToUpper(text) })))
	_, err = plover.Run(ctx, vm, `fetch(server).then(response => response.text()).then(shout).then(console.log)`)
	check(err)

	_, err = plover.Run(ctx, vm, `fetch("http://localhost:8080")`)
	fmt.Println(strings.Contains(err.Error(), "--allow-net=localhost:8080"))
	// Output:
	// HELLO
	// true
}

// An agent's loop is killed in its third step, and goes on from there.
func ExampleOptions_resume() {
	folder, err := os.MkdirTemp("", "agent")
	check(err)
	defer func() { check(os.RemoveAll(folder)) }()

	const agent = `(async () => {
		const notes = [];
		while (notes.length < 4) notes.push(await think(notes));
		return notes.join(", ");
	})()`
	run := func(fatalStep int) {
		ctx, kill := context.WithCancelCause(context.Background())
		defer kill(nil)
		vm, err := plover.New(ctx, plover.Options{Resume: filepath.Join(folder, "journal")})
		check(err)
		defer func() { check(plover.Close(vm)) }()
		check(vm.Set("think", plover.Async(vm, "think", func(ctx context.Context, notes []string) (string, error) {
			step := len(notes) + 1
			if step == fatalStep {
				kill(errors.New("killed"))
				return "", ctx.Err()
			}
			fmt.Println("paying for step", step)
			return fmt.Sprint("idea ", step), nil
		})))
		if result, err := plover.Run(context.Background(), vm, agent); err != nil {
			fmt.Println(errors.Unwrap(err))
		} else {
			fmt.Println(result)
		}
	}
	run(3)
	run(0)
	// Output:
	// paying for step 1
	// paying for step 2
	// killed
	// paying for step 3
	// paying for step 4
	// idea 1, idea 2, idea 3, idea 4
}

func ExamplePool() {
	pool, err := plover.NewPool(plover.Options{
		Modules:     fstest.MapFS{"main.js": {Data: []byte(`export const numbers = Array.from({length: size}, (_, i) => [i])`)}},
		MemoryQuota: 8 << 20,
		CPUTime:     time.Minute,
	}, "./main.js")
	check(err)
	for _, size := range []int{10, 1e7} {
		vm, err := pool.Get(context.Background())
		check(err)
		check(vm.Set("size", size))
		_, err = pool.Import(context.Background(), vm)
		fmt.Println(size, errors.Is(err, plover.ErrMemoryQuota))
		check(plover.Close(vm))
	}
	// Output:
	// 10 false
	// 10000000 true
}
