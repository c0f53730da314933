package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// processesOf returns the /proc folders of the live processes that were started in the project.
func (p *project) processesOf() []string {
	folders, _ := filepath.Glob("/proc/[0-9]*/cwd")
	var found []string
	for _, folder := range folders {
		if dir, _ := os.Readlink(folder); dir == p.dir {
			found = append(found, filepath.Dir(folder))
		}
	}
	return found
}

func (p *project) waitUntil(what string, done func() bool) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("gave up waiting until %s", what)
		}
	}
}

// hung reports whether a worker has spent a third of a second of CPU time, as only the endless test does.
func (p *project) hung() bool {
	for _, process := range p.processesOf() {
		stat, _ := os.ReadFile(process + "/stat")
		_, rest, _ := strings.Cut(string(stat), ") ")
		var ticks int
		if fields := strings.Fields(rest); len(fields) > 11 {
			_, _ = fmt.Sscan(fields[11], &ticks)
		}
		if ticks > 33 {
			return true
		}
	}
	return false
}

func TestInterruptLeavesNothingBehind(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			p := newProject(t)
			p.writeTest("hang/a.js", "", "")
			p.writeTest("hang/b.js", "", "for (;;);")
			const recorded = `{"results": {}}`
			p.write("out/base.json", recorded)
			cmd := p.command("--jobs", "1", "--baseline", "out/base.json", "--update-baseline",
				"--json", "out/run.json", "--junit", "out/junit.xml", "--html", "out/page.html", "--markdown", "out/table.md", "hang")
			p.must(cmd.Start())
			p.waitUntil("the second test runs", p.hung)
			p.must(cmd.Process.Signal(signal))
			_ = cmd.Wait()
			p.waitUntil("the worker is gone", func() bool { return len(p.processesOf()) == 0 })

			if p.read("out/base.json") != recorded {
				t.Error("an interrupted run changed the baseline")
			}
			if signal == syscall.SIGKILL {
				return
			}
			if entries, _ := os.ReadDir(p.path("out")); len(entries) != 5 || cmd.ProcessState.ExitCode() != 130 {
				t.Errorf("%s, leaving %v", cmd.ProcessState, entries)
			}
			if run := p.results("out/run.json"); len(run.Files) != 1 {
				t.Errorf("kept %+v, want the one finished test", run.Files)
			}
			for _, name := range []string{"run.json", "junit.xml", "page.html", "table.md"} {
				p.file("out/" + name).has("interrupted after 1 of 2 files")
			}
		})
	}
}

func TestTerminalShowsTimeLeft(t *testing.T) {
	p := newProject(t)
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	defer func() { _ = screen.Close() }()
	p.must(unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	p.must(err)
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	p.must(err)

	p.writeTest("slow/a.js", "flags: [raw]", "for (;;);")
	p.writeTest("slow/b.js", "flags: [raw]", "")
	cmd := p.command("--jobs", "1", "--timeout-ms", "300", "slow")
	cmd.Stderr = terminal
	p.must(cmd.Start())
	p.must(terminal.Close())
	var shown bytes.Buffer
	_, _ = io.Copy(&shown, screen) // ends with an error when the runner exits
	_ = cmd.Wait()
	if !regexp.MustCompile(`\(1/2\) +\[\w+:\w+\]`).Match(shown.Bytes()) {
		t.Errorf("no count with the time spent and left in %q", &shown)
	}
}
