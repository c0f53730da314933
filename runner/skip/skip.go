// Package skip decides which tests need something that an engine lacks.
package skip

import (
	"bytes"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/plover-js/plover/runner/internal/files"
	"github.com/plover-js/plover/runner/suite"
)

//go:embed absent.yaml
var absent []byte

// HostMembers are the properties of $262 that INTERPRETING.md defines.
var HostMembers = []string{
	"AbstractModuleSource", "IsHTMLDDA", "agent", "createRealm", "detachArrayBuffer", "evalScript", "gc", "global",
}

// Absent lists what an engine lacks. Each map goes from a name to the reason.
type Absent struct {
	Features map[string]string `yaml:"features"`
	Flags    map[string]string `yaml:"flags"`
	// Host holds members of $262.
	Host map[string]string `yaml:"host"`
}

// Plover returns the list in absent.yaml.
func Plover() (Absent, error) { return Parse(absent) }

// Parse reads a list in the form of absent.yaml.
func Parse(data []byte) (Absent, error) {
	var a Absent
	if err := files.DecodeYAML(data, &a, files.KnownFields); err != nil {
		return a, err
	}
	return a, a.Validate()
}

// Validate checks that every entry has a reason and that host members exist.
func (a *Absent) Validate() error {
	for _, entries := range []map[string]string{a.Features, a.Flags, a.Host} {
		for name, reason := range entries {
			if strings.TrimSpace(reason) == "" {
				return fmt.Errorf("%s is skipped without a reason", name)
			}
		}
	}
	for name := range a.Host {
		if !slices.Contains(HostMembers, name) {
			return fmt.Errorf("$262 has no member %q; it has %s", name, strings.Join(HostMembers, ", "))
		}
	}
	return nil
}

// Policy is everything that leads to a skip. It is safe for concurrent use.
type Policy struct {
	Suite *suite.Suite
	Absent
	Intl, Temporal, NoModules bool
	// AsNeeded turns on Intl and Temporal for the tests that need them, and for no others.
	AsNeeded bool

	harnessUses sync.Map // from a harness file's name to the members of $262 it uses
}

// Enables reports whether a test runs with Intl and with Temporal.
func (p *Policy) Enables(t *suite.Test) (intl, temporal bool) {
	return p.Intl || p.AsNeeded && suite.NeedsIntl(t.Name), p.Temporal || p.AsNeeded && t.NeedsTemporal()
}

// Reason returns why a test is skipped, or "" if it runs.
func (p *Policy) Reason(t *suite.Test) string {
	switch intl, temporal := p.Enables(t); {
	case !temporal && t.NeedsTemporal():
		return "needs --temporal"
	case !intl && suite.NeedsIntl(t.Name):
		return "needs --intl"
	case p.NoModules && t.HasFlag("module"):
		return "left out by --no-modules"
	}
	if reason := firstAbsent("feature ", t.Features, p.Features); reason != "" {
		return reason
	}
	if reason := firstAbsent("flag ", t.Flags, p.Flags); reason != "" {
		return reason
	}
	if len(p.Host) == 0 {
		return ""
	}
	return firstAbsent("$262.", p.hostUses(t), p.Host)
}

func firstAbsent(kind string, needed []string, absent map[string]string) string {
	for _, name := range needed {
		if reason, ok := absent[name]; ok {
			return kind + name + ": " + reason
		}
	}
	return ""
}

// hostUses looks in the text of a test and its harness, since not every use of $262 has a feature tag.
func (p *Policy) hostUses(t *suite.Test) []string {
	uses := membersUsed(t.Source)
	for _, name := range t.Harness() {
		cached, ok := p.harnessUses.Load(name)
		if !ok {
			// A missing include is the test's failure, which running it reports.
			source, _ := files.ReadText(p.Suite.Path(name))
			cached, _ = p.harnessUses.LoadOrStore(name, membersUsed(source))
		}
		uses = append(uses, cached.([]string)...)
	}
	return uses
}

var (
	hostUse = regexp.MustCompile(`\$262\s*\.\s*(\w+)`)
	// Only comments that begin a line: telling the others from strings would take a parser.
	comment = regexp.MustCompile(`(?m)^[ \t]*(//[^\r\n]*|/\*(?s:.*?)\*/)`)
)

func membersUsed(source []byte) []string {
	if !bytes.Contains(source, []byte("$262")) {
		return nil
	}
	var members []string
	for _, match := range hostUse.FindAllSubmatch(comment.ReplaceAll(source, nil), -1) {
		members = append(members, string(match[1]))
	}
	return members
}
