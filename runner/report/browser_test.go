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

func (b *browser) eval(script string) { b.call("Runtime.evaluate", object{"expression": script}) }

// follow activates the first link with that text inside an element, as the keyboard does.
func (b *browser) follow(selector, text string) {
	b.Helper()
	b.expect(fmt.Sprintf(`([...document.querySelectorAll(%q)].find((a) => a.textContent === %q)?.focus(), document.activeElement.textContent)`, selector+" a", text), text)
	b.press("Enter")
}

func (b *browser) choose(id, value string) {
	b.eval(fmt.Sprintf(`$(%[1]q).focus(); $(%[1]q).value = %q; $(%[1]q).dispatchEvent(new Event("input"))`, id, value))
}
