package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/plover-js/plover/runner/baseline"
	"github.com/plover-js/plover/runner/result"
)

// largeRun has 53,000 tests in test/a/0 to test/b/9, of which every thousandth fails.
func largeRun() *result.Run {
	run := &result.Run{}
	for i := range 53000 {
		f := result.File{File: fmt.Sprintf("test/%c/%d/t%d.js", 'a'+i/26500, i%10, i), Status: result.Pass, Edition: "ES5"}
		if i%1000 == 0 {
			f = failing(f.File, fmt.Sprint("broke#", i, "!"))
			f.Features, f.Edition = []string{"BigInt"}, "ES2020"
		}
		run.Files = append(run.Files, f)
	}
	return run
}

// unevenRuns are a whole run, and one of a few chosen files with failures of its own.
func unevenRuns() []Column {
	whole := baseline.Baseline{
		"test/a/1.js": "pass", "test/a/2.js": "fail", "test/a/3.js": "pass", "test/a/4.js": "pass",
		"test/b/1.js": "pass", "test/b/2.js": "pass", "test/c/1.js": "pass", "test/c/2.js": "pass", "test/d/1.js": "pass",
	}.Run()
	long := strings.Repeat("several words and a_long_unbroken_name_", 6)
	few := &result.Run{Origin: result.Origin{Selection: "test/b"}, Files: []result.File{
		{File: "test/a/1.js", Status: result.Pass}, failing("test/b/1.js", long), failing("test/b/2.js", "short"), {File: "test/c/1.js", Status: result.Skip},
	}}
	return []Column{{"whole", whole}, {"few", few}}
}

func TestPageInABrowser(t *testing.T) {
	b := newBrowser(t)
	for _, part := range []struct {
		name string
		test func(*browser)
	}{
		{"large", checkLargeRuns}, {"coverage", checkDifferentCoverage}, {"history", checkHistory},
		{"phone", checkPhone}, {"odd", checkOddRuns},
	} {
		t.Run(part.name, func(t *testing.T) {
			b.T = t
			part.test(b)
		})
	}
}

func checkLargeRuns(b *browser) {
	before, after := largeRun(), largeRun()
	after.Files[1000].Status, after.Files[1000].Variants = result.Pass, nil
	after.Partial = "interrupted"
	b.open(Column{"before", before}, Column{"after", after})
	b.expectTexts("#runs p", "52,947 pass, 53 fail, 0 skip|52,948 pass, 52 fail, 0 skip|Partial run: interrupted")
	b.expectTexts("#parts tr:first-child > *", "a/|26,500|99.90% of 26,500 27 fail|99.90% of 26,500 26 fail")

	b.follow("#parts", "a/")
	b.expectTexts("#trail a", "All|a")
	// By keyboard: past the trail's links and the folder's own failures.
	b.press("Tab", "Tab", "Tab", "Tab", "Tab", "Enter")
	b.expectTexts("#trail a, #count", "All|a|0|2,650 tests")
	// However many tests match, few are in the document.
	b.expect(`tests.tBodies[0].rows.length`, "200")
	b.expect(`(more.focus(), more.textContent)`, "Show more (2,450 left)")
	for rows := 400; rows < 2650+200; rows += 200 {
		b.eval("more.focus()")
		b.press("Enter")
		b.expect(`[tests.tBodies[0].rows.length, document.activeElement.closest("tr")?.sectionRowIndex]`, fmt.Sprint(min(rows, 2650), ",", rows-200))
	}
	b.press("Enter")
	b.expectTexts("#count", "1 test")
	b.eval("history.back()")
	b.expect(`document.activeElement.closest("tr")?.sectionRowIndex`, "2600")
	b.press("/", "#", "2", "0", "0", "0", "!")
	b.expectTexts("#tests tbody pre:first-of-type, #tests td", "before\nstrict, line 3: broke#2000!|fail|fail")

	b.view("view=feature")
	b.expectTexts("#parts th", "(none)|BigInt")
	b.expect(`$("edition-note").hidden`, "true")
	b.view("view=edition&order=failures")
	b.expectTexts("#parts th", "ES2020|ES5")
	b.expect(`$("edition-note").hidden`, "false")
	b.view("view=edition&group=ES2020")
	b.expectTexts("#own th, #parts td:nth-child(2)", "All of ES2020|27|26")

	for scheme, want := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(17, 22, 28)"} {
		b.call("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": scheme}}})
		b.expect("getComputedStyle(document.body).backgroundColor", want)
	}
}

func checkDifferentCoverage(b *browser) {
	b.open(unevenRuns()...)
	b.expectTexts("#runs .caveat", "Partial run: only test/b; 4 of this page's 9 files")
	b.expectTexts("#own tr > *", "All|9|88.89% of 9 1 fail|25.00% of 4 2 fail, 1 skip")
	b.expectTexts("#parts td:last-child", "100.00% of 1 0 fail|0.00% of 2 2 fail|0.00% of 1 0 fail, 1 skip|not run")

	b.view("show=differ")
	b.expectTexts("#tests a", "b/1.js|b/2.js|c/1.js")
	b.view("show=f")
	b.expectTexts("#tests a", "a/2.js|b/1.js|b/2.js")
	b.expectTexts("#parts tr:first-child > *", "a/|4|1|75.00% of 4 1 fail|100.00% of 1 0 fail")
	b.view("search=a/3")
	b.expectTexts("#parts b", "75.00%|100.00%")
	b.follow("#runs", "2 fail")
	b.expectTexts("#tests a", "b/1.js|b/2.js")
	b.follow("#runs", "1 fail")
	b.expectTexts("#tests a", "a/2.js")

	b.view("order=failures")
	b.expectTexts("#parts th", "b/|a/|c/|d/")
	b.choose("run", "0")
	b.expectTexts("#parts th", "a/|b/|c/|d/")
}

func checkHistory(b *browser) {
	b.open(unevenRuns()...)
	const view = `[document.title, $("count").textContent, ...["search", "show", "run", "order"].map((id) => $(id).value)].join("|")`
	const suffix = "Folders · Test262 results"
	steps := []struct {
		act           func()
		view, focused string
	}{
		{nil, suffix + "|9 tests||||", ""},
		{func() { b.choose("show", "f") }, "Failing · " + suffix + "|3 tests||f||", "show"},
		{func() { b.choose("run", "1") }, "Failing · few · " + suffix + "|2 tests||f|1|", "run"},
		{func() { b.follow("#parts", "b/") }, "Failing · few · b/ · " + suffix + "|2 tests||f|1|", "b/"},
		{func() { b.press("/", "s", "h", "o") }, "“sho” · Failing · few · b/ · " + suffix + "|1 test|sho|f|1|", "search"},
		{func() { b.choose("order", "failures") }, "“sho” · Failing · few · b/ · Folders · Most failures first · Test262 results|1 test|sho|f|1|failures", "order"},
		{func() { b.follow("#tests", "2.js") }, "b/2.js · Test262 results|1 test|sho|f|1|failures", "2.js"},
		{func() { b.follow("#views", "Features") }, "“sho” · Failing · few · Features · Most failures first · Test262 results|1 test|sho|f|1|failures", "Features"},
	}
	for _, step := range steps {
		if step.act != nil {
			step.act()
		}
		b.expect(view, step.view)
	}
	for i := len(steps) - 1; i > 0; i-- {
		b.eval("history.back()")
		b.expect(view, steps[i-1].view)
		b.expect(`document.activeElement.id || document.activeElement.textContent`, steps[i].focused)
	}
	b.view("test=b/2.js")
	b.expectTexts("#tests pre, #tests td", "few\nstrict, line 3: short|pass|fail")
}

func checkPhone(b *browser) {
	b.call("Emulation.setDeviceMetricsOverride", object{"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": false})
	defer b.call("Emulation.clearDeviceMetricsOverride", object{})
	runs := unevenRuns()
	b.open(append(runs, runs...)...)
	for fragment, count := range map[string]string{"show=f": "3 tests", "test=b/1.js": "1 test", "view=edition": "9 tests"} {
		b.view(fragment)
		b.expectTexts("#count", count)
		b.expect(`[...document.querySelectorAll("body *")].filter((node) => node.getBoundingClientRect().right > 390 ||
			node.matches("main, table, td, th, pre") && node.scrollWidth > node.clientWidth + 1).map((node) => node.tagName)`, "")
	}
}

func checkOddRuns(b *browser) {
	b.open(Column{hostile, hostileRun()})
	b.expectTexts("#runs h2", shownHostile)
	b.view("view=feature&show=f")
	b.expectTexts("#parts th, #tests pre", shownHostile+"|strict, line 3: "+shownHostile)
	b.expect("document.title + document.images.length", "Failing · Features · Test262 results0")

	b.open(Column{"node", baseline.Baseline{"test/parallel/test-https-a.js": "pass", "test/parallel/test-fs-b.mjs": "fail"}.Run()})
	b.expectTexts("h1, #views a", "Results of Node's tests|Folders|Modules")
	b.view("view=feature")
	b.expectTexts("#parts th", "fs|http")

	b.open(Column{"empty", &result.Run{}})
	b.expectTexts("#count", "No test matches")
	b.view("test=absent.js&run=9&show=x")
	b.expectTexts("#trail, #count", "All / absent.js|No test matches")
}
