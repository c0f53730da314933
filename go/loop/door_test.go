package loop

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/dop251/goja"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func callWith(t *testing.T, config Config, mode Mode) *Call {
	t.Helper()
	l, err := New(t.Context(), goja.New(), &config, mode)
	must(t, err)
	return &Call{Context: t.Context(), loop: l, id: 1}
}

func TestHostGrants(t *testing.T) {
	c := callWith(t, Config{Allow: Grants{Net: []string{"Example.com", "*.example.org:443", "[::1]:80", "127.0.0.1"}}}, Mode{})
	for address, want := range map[string]bool{
		"example.com:1": true, "EXAMPLE.COM.:1": true, "a.example.com:1": false, "example.com.evil.test:1": false,
		"a.b.example.org:443": true, "a.example.org:80": false, "example.org:443": false, "badexample.org:443": false,
		"[0:0::1]:80": true, "[::1]:81": false, "[::ffff:127.0.0.1]:9": true, "127.0.0.2:9": false, "localhost:9": false,
	} {
		host, port, err := splitAddress("tcp", address)
		must(t, err)
		if err := c.PermitHost(host, port); (err == nil) != want || err != nil && !errors.Is(err, ErrNotGranted) {
			t.Errorf("%s: got %v", address, err)
		}
	}
	if got, want := c.PermitHost("::2", 8).Error(), "Network access to [::2]:8 is not allowed: grant it with --allow-net=[::2]:8, or Allow.Net"; got != want {
		t.Errorf("got %q", got)
	}
	for _, grant := range []string{"", "::1", "https://example.com", "example.com:http", "example.com:70000", "a*b", "example.com/path"} {
		if _, err := New(t.Context(), goja.New(), &Config{Allow: Grants{Net: []string{grant}}}, Mode{}); err == nil {
			t.Errorf("%q was taken for a host", grant)
		}
	}
}

func TestPublicAddresses(t *testing.T) {
	for want, addresses := range map[bool]string{
		true:  "1.0.0.1 172.32.0.1 2606:4700::1",
		false: "0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.0.1 169.254.0.1 100.64.0.1 224.0.0.1 :: ::1 ::ffff:10.0.0.1 fe80::1%eth0 fd00::1 64:ff9b::a00:1",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if isPublic(netip.MustParseAddr(address)) != want {
				t.Errorf("%s: want %v", address, want)
			}
		}
	}
}

func TestRefusePrivateJudgesTheAddress(t *testing.T) {
	c := callWith(t, Config{Allow: Grants{Net: []string{"localhost"}}, RefusePrivate: true, Dial: func(_ context.Context, _, address string) (net.Conn, error) {
		t.Errorf("%s was dialled", address)
		return nil, errors.ErrUnsupported
	}}, Mode{})
	if _, err := c.Dial("tcp", "localhost:80"); !errors.Is(err, ErrNotGranted) || !strings.Contains(err.Error(), "RefusePrivate") {
		t.Errorf("got %v", err)
	}
}

func TestListeningNeedsAGrant(t *testing.T) {
	if _, err := callWith(t, Config{}, Mode{}).Listen("tcp", "127.0.0.1:0"); !errors.Is(err, ErrNotGranted) {
		t.Errorf("got %v", err)
	}
	listener, err := callWith(t, Config{Allow: Grants{Net: []string{"localhost"}}}, Mode{}).Listen("tcp", ":0")
	must(t, err)
	if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		t.Errorf("it listens on %v", listener.Addr())
	}
	must(t, listener.Close())
}

func TestEnvironment(t *testing.T) {
	t.Setenv("APP_A", "1")
	t.Setenv("NAMED", "2")
	t.Setenv("NAMED_NOT", "3")
	if got := callWith(t, Config{Allow: Grants{Env: []string{"APP_*", "NAMED"}}}, Mode{}).Environ(); len(got) != 2 || got["APP_A"]+got["NAMED"] != "12" {
		t.Errorf("got %v", got)
	}
	if got := callWith(t, Config{}, Mode{}).Environ(); len(got) != 0 {
		t.Errorf("got %v", got)
	}
}

// tree makes the folders both, read, write and outside, each with a file, and links from the first to the last.
func tree(t *testing.T) (root string, files Files) {
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	for _, folder := range []string{"both", "both2", "read", "write", "outside"} {
		must(t, os.Mkdir(filepath.Join(root, folder), 0o755))
		must(t, os.WriteFile(filepath.Join(root, folder, "file"), []byte(folder), 0o644))
	}
	for link, target := range map[string]string{
		"absolute": root + "/outside", "relative": "../outside/file", "dangling": "../outside/new", "inner": root + "/both/file", "readonly": "../read/file",
	} {
		must(t, os.Symlink(target, filepath.Join(root, "both", link)))
	}
	allow := Grants{Read: []string{root + "/both", root + "/read"}, Write: []string{root + "/both", root + "/write", root + "/later"}}
	return root, callWith(t, Config{Allow: allow, Dir: root + "/both"}, Mode{}).Files()
}

func opening(f Files, path string, flags int) error {
	file, err := f.Open(path, flags, 0o644)
	if err != nil {
		return err
	}
	return file.Close()
}

func TestNoPathLeadsOutOfAGrant(t *testing.T) {
	root, f := tree(t)
	second := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"dots":                       opening(f, "../outside/file", ReadOnly),
		"a longer name":              opening(f, "../both2/file", ReadOnly),
		"a link to a folder":         opening(f, "absolute/file", ReadOnly),
		"dots after a link":          opening(f, "absolute/../both2/file", ReadOnly),
		"a link to a file":           opening(f, "relative", ReadOnly),
		"creating through a link":    opening(f, "dangling", WriteOnly|Create),
		"writing through a link":     opening(f, "readonly", WriteOnly),
		"truncating to read":         opening(f, "../read/file", ReadOnly|Truncate),
		"reading what is write-only": opening(f, "../write/file", ReadWrite),
		"what is missing outside":    second(f.Stat("../outside/missing", true)),
		"a link with a slash":        second(f.Stat("absolute/", false)),
		"listing through a link":     second(f.ReadDir("absolute")),
		"the target of a link":       second(f.RealPath("relative")),
		"modes through a link":       f.Chmod("relative", 0),
		"removing through a link":    f.RemoveAll("absolute/file"),
		"moving out":                 f.Rename("file", "../outside/moved"),
		"moving in":                  f.Rename("../outside/file", "moved"),
		"moving into sight":          f.Rename("../write/file", "moved"),
		"a hard link to read-only":   f.Link("../read/file", "linked"),
		"a new link out":             f.Symlink("../outside", "out"),
	} {
		if !errors.Is(err, ErrNotGranted) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if entries, err := os.ReadDir(root + "/outside"); err != nil || len(entries) != 1 {
		t.Errorf("outside there is %v, %v", entries, err)
	}
}

func TestGrantedPathsWork(t *testing.T) {
	root, f := tree(t)
	must(t, errors.Join(
		opening(f, "inner", ReadWrite), opening(f, "readonly", ReadOnly), opening(f, root+"/both", ReadOnly), opening(f, "../write/new", WriteOnly|Create),
		f.Mkdir("../later", 0o755), f.Rename("../write/new", "../later/new"), f.RemoveAll("absolute"), f.Symlink("file", "mine"),
	))
	if _, err := os.Stat(root + "/outside/file"); err != nil {
		t.Errorf("removing a link took its target: %v", err)
	}
	file, err := f.Open("../read/file", ReadOnly, 0)
	if must(t, err); file.Writable {
		t.Error("a file that may only be read could have its mode changed")
	}
	must(t, file.Close())
}

func TestHostFilesAreReadOnly(t *testing.T) {
	f := callWith(t, Config{}, Mode{Files: fstest.MapFS{"a/b.txt": {Data: []byte("b")}}}).Files()
	if entries, err := f.ReadDir("a"); err != nil || len(entries) != 1 {
		t.Errorf("got %v, %v", entries, err)
	}
	must(t, opening(f, "/../a/b.txt", ReadOnly))
	if err := opening(f, "a/b.txt", WriteOnly); !errors.Is(err, ErrNotGranted) {
		t.Errorf("got %v", err)
	}
	if err := opening(f, os.Args[0], ReadOnly); AsError(err).Code != "ENOENT" {
		t.Errorf("got %v", err)
	}
}

type closer struct{ closed *int }

func (c closer) Close() error {
	*c.closed++
	return nil
}

func TestHandlesAreLimitedAndClosed(t *testing.T) {
	c, closed := callWith(t, Config{Limits: Limits{Handles: 2}}, Mode{}), 0
	first, err := c.Keep(closer{&closed})
	must(t, err)
	_, err = c.Keep(closer{&closed})
	must(t, err)
	if _, err := c.Keep(closer{&closed}); AsError(err).Code != "EMFILE" || closed != 1 {
		t.Errorf("got %v, with %d closed", err, closed)
	}
	must(t, errors.Join(c.Release(first), c.Release(first)))
	if _, err := Resource[closer](c, first); AsError(err).Code != "EBADF" {
		t.Errorf("got %v", err)
	}
	if c.loop.Close(); closed != 3 {
		t.Errorf("%d were closed", closed)
	}
}
