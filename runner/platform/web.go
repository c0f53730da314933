package platform

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/result"
)

var (
	//go:embed web_host.js
	webHost string
	//go:embed web_driver.cjs
	webDriver string
)

const driverName = "driver.cjs"

// webTest is a test with what its META comments ask for.
// https://web-platform-tests.org/writing-tests/testharness.html#including-other-javascript-files
type webTest struct {
	name, title string
	// scripts are the names of the files to evaluate after the harness; the test itself is last.
	scripts []string
	// variants are query strings.
	variants []string
}

var metaComment = regexp.MustCompile(`^//\s*META:\s*(\w*)=(.*)`)

func parseWebTest(name, source string) *webTest {
	t := &webTest{name: name}
	for line := range strings.Lines(source) {
		match := metaComment.FindStringSubmatch(line)
		if match == nil {
			break
		}
		switch value := strings.TrimSpace(match[2]); match[1] {
		case "title":
			t.title = value
		case "variant":
			t.variants = append(t.variants, value)
		case "script":
			t.scripts = append(t.scripts, scriptName(name, value))
		}
	}
	t.scripts = append(t.scripts, name)
	if len(t.variants) == 0 {
		t.variants = []string{""}
	}
	return t
}

// scriptName resolves a script's URL as WPT's server does.
func scriptName(test, reference string) string {
	reference, _, _ = strings.Cut(reference, "?")
	if reference == "/resources/WebIDLParser.js" {
		return "resources/webidl2/lib/webidl2.js"
	}
	if !strings.HasPrefix(reference, "/") {
		reference = "/" + path.Dir(test) + "/" + reference
	}
	return path.Clean(reference)[1:]
}

func (s *Suite) read(name string) (string, error) {
	data, err := files.ReadText(s.Path(name))
	if pathError, ok := err.(*fs.PathError); ok {
		err = fmt.Errorf("%s: %w", name, pathError.Err)
	}
	return string(data), err
}

// program returns a variant of the test as one script, since that is what every shell can run.
func (s *Suite) program(t *webTest, address *url.URL) (string, error) {
	page, err := json.Marshal(map[string]any{
		"title": t.title, "idl": slices.Contains(t.scripts, "resources/idlharness.js"),
		"location": map[string]string{
			"href": address.String(), "origin": "http://" + address.Host, "protocol": "http:", "host": address.Host,
			"hostname": address.Hostname(), "port": address.Port(), "pathname": address.Path,
			"search": strings.TrimSuffix("?"+address.RawQuery, "?"), "hash": "",
		},
	})
	if err != nil {
		return "", err
	}
	harness, err := s.read(layouts[Web].landmark)
	if err != nil {
		return "", err
	}
	var program strings.Builder
	fmt.Fprintf(&program, "%s\nconst attachToHarness = hostWebTest(%s);\n%s\n;attachToHarness();\n", webHost, page, harness)
	for _, name := range t.scripts {
		text, err := s.read(name)
		if err != nil {
			return "", err
		}
		// In the middle of a script, only a function can be strict.
		if name == t.name && job.OpensStrict(text) {
			text = "(function () {\n" + text + "\n}).call(globalThis);"
		}
		program.WriteString(text + "\n;\n")
	}
	return program.String(), nil
}

func (s *Suite) loadWebTest(name string) (*webTest, error) {
	source, err := s.read(name)
	return parseWebTest(name, source), err
}

func (t *webTest) address(host, variant string) *url.URL {
	return &url.URL{Scheme: "http", Host: host, Path: "/" + t.name, RawQuery: strings.TrimPrefix(variant, "?")}
}

// Program returns a test as a script that an engine's shell can run. variant is empty for the first.
func (s *Suite) Program(name, variant string) (string, error) {
	if s.Kind == Node {
		return s.read(name)
	}
	t, err := s.loadWebTest(name)
	if err != nil {
		return "", err
	}
	if variant == "" {
		variant = t.variants[0]
	} else if !slices.Contains(t.variants, variant) {
		return "", fmt.Errorf("%s has no %s variant, only %q", name, variant, t.variants)
	}
	return s.program(t, t.address("127.0.0.1:8000", variant))
}

func (r *Runner) runWeb(ctx context.Context, name string) (file result.File, _ error) {
	t, err := r.suite.loadWebTest(name)
	if err != nil {
		return unreadable(err), nil
	}
	for _, variant := range t.variants {
		address := t.address(r.host, variant)
		program, err := r.suite.program(t, address)
		if err != nil {
			return unreadable(err), nil
		}
		exit, err := r.launch(ctx, launch{
			command: r.shell.Command, file: path.Base(name), url: address.String(), until: endOfEvents,
			scratchFiles: map[string]string{path.Base(name): program, driverName: webDriver},
		})
		if err != nil {
			return file, err
		}
		seen := readEvents(exit.Stdout)
		label, prefix := whole, ""
		if variant != "" {
			label, prefix = job.Variant(variant), variant+" "
		}
		file.Variants = append(file.Variants, seen.judge(label, exit))
		file.Subtests += len(seen.subtests)
		for _, subtest := range seen.subtests {
			if subtest.status == subtestPass {
				file.PassedSubtests = append(file.PassedSubtests, prefix+subtest.name)
			}
		}
	}
	slices.Sort(file.PassedSubtests)
	return file, nil
}
