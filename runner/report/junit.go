package report

import (
	"cmp"
	"encoding/xml"
	"io"
	"path"
	"strings"

	"github.com/plover-js/plover/runner/baseline"
	"github.com/plover-js/plover/runner/platform"
	"github.com/plover-js/plover/runner/result"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string     `xml:"classname,attr"`
	Name    string     `xml:"name,attr"`
	Failure *junitNote `xml:"failure"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit writes one test case a file. In a gated run the failures are the regressions and
// the unstable tests, as in the exit status, and a failure that the baseline expects is shown as skipped.
func JUnit(w io.Writer, run *result.Run, gated bool, regressions baseline.Changes) error {
	s := junitSuite{Name: cmp.Or(string(kindOf(run)), "test262")}
	if caveat := run.Caveat(); caveat != "" {
		s.Name += " (partial run: " + Printable(caveat) + ")"
	}
	regressed := map[string]string{}
	for _, c := range regressions {
		regressed[c.File] = regressionKind(c)
	}
	for i := range run.Files {
		f := &run.Files[i]
		note := &junitNote{Message: Printable(f.Cause()), Text: details(f)}
		switch {
		case regressed[f.File] != "":
			s.add(f.File, note.prefixed(regressed[f.File]), nil)
		case f.Unstable:
			s.add(f.File, note.prefixed("unstable"), nil)
		case f.Status == result.Fail && gated:
			s.add(f.File, nil, note.prefixed("known failure"))
		case f.Status == result.Fail:
			s.add(f.File, note, nil)
		case f.Status == result.Skip:
			s.add(f.File, nil, note)
		default:
			s.add(f.File, nil, nil)
		}
	}
	for _, c := range ofKind(regressions, baseline.Removed) {
		s.add(c.File, &junitNote{Message: regressionKind(c)}, nil)
	}

	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	if err := encoder.Encode(junitSuites{junitCounts: s.junitCounts, Suite: s}); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

// kindOf is empty for a run of Test262.
func kindOf(run *result.Run) platform.Kind {
	if len(run.Files) == 0 {
		return ""
	}
	return platform.KindOf(run.Files[0].File)
}

func (n *junitNote) prefixed(prefix string) *junitNote {
	n.Message = prefix + ": " + cmp.Or(n.Message, "no message recorded")
	return n
}

func (s *junitSuite) add(name string, failure, skipped *junitNote) {
	class := strings.ReplaceAll(path.Dir(name), "/", ".")
	s.Cases = append(s.Cases, junitCase{Class: Printable(class), Name: Printable(name), Failure: failure, Skipped: skipped})
	s.Tests++
	if failure != nil {
		s.Failures++
	}
	if skipped != nil {
		s.Skipped++
	}
}
