package node_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// forbidden has, for each package that can reach the outside, a pattern for its names that do.
var forbidden = map[string]*regexp.Regexp{
	"os": everything, "os/exec": everything, "os/signal": everything, "os/user": everything, "io/ioutil": everything,
	"crypto/rand": everything, "math/rand": everything, "math/rand/v2": everything, "golang.org/x/sys/unix": everything, "log": everything,
	"net":           regexp.MustCompile(`^(Dial|Listen(Config|IP|M|Packet|TCP|UDP|Unix|$)|Lookup|Resolve|DefaultResolver|Interface(s|By|Addrs)|File)`),
	"net/http":      regexp.MustCompile(`^(Default|Get$|Head$|Post|Listen|Serve(TLS|File|$)|Server$|Client$|Transport$|ProxyFrom)`),
	"crypto/tls":    regexp.MustCompile(`^(Dial|Listen|LoadX509)`),
	"time":          regexp.MustCompile(`^(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker|Local|LoadLocation)$`),
	"syscall":       regexp.MustCompile(`^[A-Z][a-z]`),
	"path/filepath": regexp.MustCompile(`^(Abs|EvalSymlinks|Glob|Walk)`),
	"fmt":           regexp.MustCompile(`^(Print|Scan)`),
}

var everything = regexp.MustCompile(``)

// waysOut lists the uses in a file of what reaches the outside.
func waysOut(t *testing.T, name string, source any) (found []string) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	imported := map[string]string{}
	for _, spec := range file.Imports {
		full, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name != nil {
			imported[spec.Name.Name] = full
		} else {
			imported[path.Base(strings.TrimSuffix(full, "/v2"))] = full
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok {
				use := imported[qualifier.Name] + "." + selector.Sel.Name
				if pattern := forbidden[imported[qualifier.Name]]; pattern != nil && pattern.MatchString(selector.Sel.Name) && use != "syscall.Errno" {
					found = append(found, use)
				}
			}
		}
		return true
	})
	return found
}

func TestAPIsUseOnlyTheDoor(t *testing.T) {
	for _, root := range []string{".", "../web"} {
		files := 0
		err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
			if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
				files++
				for _, use := range waysOut(t, name, nil) {
					t.Errorf("%s uses %s, which belongs in go/loop", name, use)
				}
			}
			return err
		})
		if err != nil || files < 10 {
			t.Errorf("%s: %d files were read: %v", root, files, err)
		}
	}
}

func TestWaysOutAreFound(t *testing.T) {
	const source = `package p; import (system "os"; "net"; "time"; "crypto/rand")
		var _ = []any{system.Getenv, net.Dial, net.Conn(nil), time.Now, time.Second, rand.Reader}`
	if got := strings.Join(waysOut(t, "p.go", source), " "); got != "os.Getenv net.Dial time.Now crypto/rand.Reader" {
		t.Errorf("got %s", got)
	}
}
