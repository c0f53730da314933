package intl_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/plover-js/plover/intl"
)

func newRuntime(t testing.TB, options ...intl.Option) *goja.Runtime {
	t.Helper()
	vm := goja.New()
	if err := intl.Enable(vm, append([]intl.Option{intl.WithTimeZone(time.UTC)}, options...)...); err != nil {
		t.Fatal(err)
	}
	return vm
}

// run returns a script's value as text.
func run(t testing.TB, vm *goja.Runtime, source string) string {
	t.Helper()
	value, err := vm.RunString(source)
	if err != nil {
		t.Fatalf("%.200s: %v", source, err)
	}
	return value.String()
}

// expect checks the value of each expression, or the error it throws.
func expect(t *testing.T, cases [][2]string) {
	t.Helper()
	vm := newRuntime(t)
	for _, c := range cases {
		if got := run(t, vm, "try { String("+c[0]+") } catch (error) { String(error) }"); got != c[1] {
			t.Errorf("%s\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func readTestdata(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// replay compares what testdata/NAME.js prints with Node's answers in NAME.out. A line may differ only if
// Node's matches one of the exceptions, each of which is a regular expression that must excuse some line.
func replay(t *testing.T, name string, exceptions ...string) {
	t.Helper()
	vm := newRuntime(t)
	var got []string
	if err := vm.Set("print", func(line string) { got = append(got, line) }); err != nil {
		t.Fatal(err)
	}
	run(t, vm, readTestdata(t, name+".js"))
	want := strings.Split(strings.TrimSuffix(readTestdata(t, name+".out"), "\n"), "\n")
	if len(got) != len(want) {
		t.Fatalf("%s printed %d lines, want %d", name, len(got), len(want))
	}
	needed := make([]bool, len(exceptions))
	for i := range want {
		if got[i] == want[i] {
			continue
		}
		exception := slices.IndexFunc(exceptions, func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(want[i]) })
		if exception < 0 {
			t.Errorf("%s line %d:\n got %s\nwant %s", name, i+1, got[i], want[i])
		} else {
			needed[exception] = true
		}
	}
	if i := slices.Index(needed, false); i >= 0 {
		t.Errorf("%s: no line needs the exception %q", name, exceptions[i])
	}
}

func TestEveryServiceMatchesNode(t *testing.T) {
	for _, name := range []string{"intl-matrix", "intl-resolved-options", "number-to-locale-string"} {
		t.Run(name, func(t *testing.T) { replay(t, name) })
	}
}

func TestDefaultLocale(t *testing.T) {
	for tag, want := range map[string]string{
		"de-CH":           "de-CH 1'234.5",
		"IW":              "he 1,234.5",
		"de-JP-u-nu-thai": "de 1.234,5",
		"tlh":             "en-US 1,234.5",
	} {
		got := run(t, newRuntime(t, intl.WithLocale(tag)), `new Intl.NumberFormat("zxx").resolvedOptions().locale + " " + 1234.5.toLocaleString()`)
		if got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
}

func TestInvalidDefaultLocaleChangesNothing(t *testing.T) {
	vm := goja.New()
	if err := intl.Enable(vm, intl.WithLocale("en_US")); err == nil || !strings.Contains(err.Error(), `"en_US"`) {
		t.Errorf("got %v, want an error that names the locale", err)
	}
	if got := run(t, vm, "typeof Intl"); got != "undefined" {
		t.Errorf("typeof Intl is %s", got)
	}
}

func TestDefaultTimeZone(t *testing.T) {
	vm := newRuntime(t, intl.WithTimeZone(time.FixedZone("", 5*3600+1800)))
	got := run(t, vm, `[new Intl.DateTimeFormat().resolvedOptions().timeZone, new Date(0).toLocaleTimeString("de"), new Date(0).getHours()]`)
	if want := "+05:30,05:30:00,5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInheritedExtensionKeepsTheLocale(t *testing.T) {
	child := goja.New()
	for _, extension := range newRuntime(t, intl.WithLocale("de")).Extensions() {
		child.Install(extension)
	}
	if got := run(t, child, "1.5.toLocaleString()"); got != "1,5" {
		t.Errorf("got %q", got)
	}
}

func TestEnvironmentLocale(t *testing.T) {
	for _, c := range []struct{ all, lang, want string }{
		{"", "", "en-US"},
		{"", "pt_BR.UTF-8", "pt-BR"},
		{"de_DE@euro", "fr_FR", "de-DE"},
		{"C.UTF-8", "fr_FR", "en-US"},
		{"POSIX", "", "en-US"},
		{"not a locale", "", "en-US"},
	} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.lang)
		if got := intl.EnvironmentLocale(); got != c.want {
			t.Errorf("LC_ALL=%q LANG=%q: got %s, want %s", c.all, c.lang, got, c.want)
		}
	}
}

func TestEnableReachesPrototypesThatAlreadyExist(t *testing.T) {
	vm := goja.New()
	run(t, vm, "1000..toFixed()")
	if err := intl.Enable(vm); err != nil {
		t.Fatal(err)
	}
	if got := run(t, vm, `1000..toLocaleString() + " " + 1000n.toLocaleString()`); got != "1,000 1,000" {
		t.Errorf("got %q", got)
	}
}
