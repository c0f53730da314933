package result

import (
	"strings"
	"testing"
)

func TestOneFailureIsNeverRoundedAway(t *testing.T) {
	totals := Totals{Pass: 99999, Fail: 1, Skip: 50000}
	if totals.OfExecuted() != 99.99 || totals.OfAll() != 66.67 || (Totals{}).OfExecuted() != 0 {
		t.Errorf("got %v and %v", totals.OfExecuted(), totals.OfAll())
	}
}

func TestMergeRefusesRunsThatDisagree(t *testing.T) {
	run := func(engine string, status Status) *Run {
		return &Run{Origin: Origin{Engine: engine}, Files: []File{{File: "test/x.js", Status: status}}}
	}
	if merged, err := Merge([]*Run{run("A", Pass), run("", Pass)}); err != nil || len(merged.Files) != 1 || merged.Engine != "A" {
		t.Errorf("got %+v, %v", merged, err)
	}
	for want, other := range map[string]*Run{"both pass and fail": run("A", Fail), "different engines": run("B", Pass)} {
		if _, err := Merge([]*Run{run("A", Pass), other}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestParseJSONChecksEveryStatus(t *testing.T) {
	for text, valid := range map[string]bool{
		`{"file": "x.js", "status": "fail", "variants": [{"status": "fail"}]}`: true,
		`{"file": "x.js", "status": "fail", "variants": [{"status": "FAIL"}]}`: false,
		`{"file": "x.js", "status": "failed"}`:                                 false,
		`{"status": "fail"}`:                                                   false,
	} {
		if _, err := ParseJSON([]byte(`{"results": [` + text + `]}`)); (err == nil) != valid {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
