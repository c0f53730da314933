package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/plover-js/plover/runner/result"
)

// browser drives one tab of headless Chromium over the DevTools pipe.
type browser struct {
	*testing.T
	commands *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
}

type object = map[string]any

func newBrowser(t *testing.T) *browser {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip(err)
	}
	theirCommands, commands, err1 := os.Pipe()
	replies, theirReplies, err2 := os.Pipe()
	// Chromium puts a socket in the temporary folder, and a test's own may have too long a path for one.
	profile, err3 := os.MkdirTemp("/tmp", "chromium")
	cmd := exec.Command(chromium, "--headless", "--remote-debugging-pipe", "--user-data-dir="+profile, "--disable-gpu", "--disable-quic",
		"--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND")
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	cmd.Env = append(os.Environ(), "HOME="+profile, "TMPDIR="+profile)
	cmd.ExtraFiles = []*os.File{theirCommands, theirReplies}
	if err := errors.Join(err1, err2, err3, cmd.Start(), theirCommands.Close(), theirReplies.Close(), replies.SetDeadline(time.Now().Add(4*time.Minute))); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = commands.Close() // which makes Chromium exit
		_ = cmd.Wait()
		_ = os.RemoveAll(profile)
	})
	b := &browser{T: t, commands: commands, replies: bufio.NewReader(replies)}
	target := b.call("Target.createTarget", object{"url": "about:blank"})["targetId"]
	b.session = b.call("Target.attachToTarget", object{"targetId": target, "flatten": true})["sessionId"].(string)
	b.call("Emulation.setFocusEmulationEnabled", object{"enabled": true})
	return b
}

func (b *browser) call(method string, params object) object {
	b.Helper()
	b.lastID++
	command := object{"id": b.lastID, "method": method, "params": params}
	if b.session != "" {
		command["sessionId"] = b.session
	}
	data, _ := json.Marshal(command)
	_, _ = b.commands.Write(append(data, 0)) // a failure shows in the reply
	for {
		var reply struct {
			ID            int
			Result, Error object
		}
		data, err := b.replies.ReadBytes(0)
		if err != nil || json.Unmarshal(data[:len(data)-1], &reply) != nil || reply.Error != nil {
			b.Fatalf("%s: %v %s", method, err, data)
		}
		if reply.ID == b.lastID {
			return reply.Result
		}
	}
}

func (b *browser) open(columns ...Column) {
	var page bytes.Buffer
	file := filepath.Join(b.TempDir(), "page.html")
	if err := errors.Join(HTML(&page, columns), os.WriteFile(file, page.Bytes(), 0o666)); err != nil {
		b.Fatal(err)
	}
	b.call("Page.navigate", object{"url": "file://" + file})
}

// expect waits until a JavaScript expression has the wanted text.
func (b *browser) expect(expression, want string) {
	b.Helper()
	var got any
	for deadline := time.Now().Add(30 * time.Second); got != want; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("%s is %q, want %q", expression, got, want)
		}
		got = b.call("Runtime.evaluate", object{"expression": "String(" + expression + ")"})["result"].(object)["value"]
	}
}

func (b *browser) expectTexts(selector, want string) {
	b.Helper()
	b.expect(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((node) => node.textContent).join("|")`, selector), want)
}

func (b *browser) press(keys ...string) {
	for _, key := range keys {
		code := map[string]int{"Tab": 9, "Enter": 13}[key]
		text := map[string]string{"Enter": "\r"}[key]
		if code == 0 {
			text = key
		}
		for _, kind := range []string{"keyDown", "keyUp"} {
			b.call("Input.dispatchKeyEvent", object{"type": kind, "key": key, "text": text, "windowsVirtualKeyCode": code})
		}
	}
}

func (b *browser) view(fragment string) {
	b.call("Runtime.evaluate", object{"expression": fmt.Sprintf("location.hash = %q", fragment)})
}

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

func TestPageInABrowser(t *testing.T) {
	b := newBrowser(t)
	before, after := largeRun(), largeRun()
	after.Files[1000].Status, after.Files[1000].Variants = result.Pass, nil
	after.Partial = "interrupted"
	b.open(Column{"before", before}, Column{"after", after})
	b.expectTexts("#runs p", "52,947 pass, 53 fail, 0 skip|52,948 pass, 52 fail, 0 skip|Partial run: interrupted")
	b.expectTexts("#groups tbody tr:first-child > *", "a/|26,500|99.90%|99.90%")

	// By keyboard: past the three views, the three controls and the trail to the first folder, then into it twice.
	b.press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter")
	b.expectTexts("#trail a", "All|a")
	b.press("Tab", "Tab", "Tab", "Enter")
	b.expectTexts("#trail a, #count", "All|a|0|2,650 tests")
	// However many tests match, few are in the document.
	b.expect(`tests.tBodies[0].rows.length`, "200")
	b.expect(`(more.focus(), more.textContent)`, "Show more (2,450 left)")
	b.press("Enter")
	b.expect(`tests.tBodies[0].rows.length`, "400")
	b.press("/", "#", "2", "0", "0", "0", "!")
	b.expectTexts("#tests tbody pre:first-of-type, #tests td", "before\nstrict, line 3: broke#2000!|fail|fail")
	b.expect(`(history.back(), true)`, "true")
	b.expectTexts("#trail a", "All|a")

	b.view("view=feature")
	b.expectTexts("#groups tbody th", "(none)|BigInt")
	b.view("view=edition&order=failures")
	b.expectTexts("#groups tbody th", "ES2020|ES5")
	b.view("view=edition&group=ES2020")
	b.expectTexts("#groups tbody td:nth-child(2)", "27|26")
	b.view("show=differ")
	b.expectTexts("#tests td, #count", "1 test|fail|pass")

	for scheme, want := range map[string]string{"light": "rgb(255, 255, 255)", "dark": "rgb(17, 22, 28)"} {
		b.call("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": scheme}}})
		b.expect("getComputedStyle(document.body).backgroundColor", want)
	}

	b.open(Column{hostile, hostileRun()})
	b.expectTexts("#runs h2", shownHostile)
	b.view("view=feature&show=f")
	b.expectTexts("#groups tbody th, #tests pre", shownHostile+"|strict, line 3: "+shownHostile)
	b.expect("document.title + document.images.length", "Test262 results0")

	b.open(Column{"empty", &result.Run{}})
	b.expectTexts("#count", "No test matches")
}
