package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	killPoints    = 200
	workflowSteps = 6
)

const durableWorkflow = `
	import { readFile, writeFile } from "node:fs/promises";
	import { setTimeout as sleep } from "node:timers/promises";

	async function step(n) {
		await sleep(n % 3);
		const response = await fetch(process.argv[2] + "/" + n, { method: "POST", body: String(n) });
		await writeFile("out/" + n, await response.text());
		return Number(await readFile("out/" + n, "utf8"));
	}
	const first = await Promise.all([1, 2, 3, 4].map(step));
	await Promise.all([5, 6].map(step)).then((rest) => console.log([...first, ...rest].join()));`

// A squarer counts the requests for each path.
type squarer struct {
	mu       sync.Mutex
	requests map[string]int
}

func (s *squarer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // a killed client leaves a body that is no number
	n, _ := strconv.Atoi(string(body))
	s.mu.Lock()
	s.requests[r.URL.Path]++
	s.mu.Unlock()
	time.Sleep(time.Duration(n%3) * time.Millisecond)
	_, _ = fmt.Fprint(w, n*n)
}

func (s *squarer) count(path string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests[path]
}

// finishedRequests returns the paths under prefix whose answers are in a journal.
func finishedRequests(journal, prefix string) (paths []string) {
	path, started := regexp.MustCompile(prefix+`/\d+`), map[uint64]string{}
	for line := range strings.Lines(journal) {
		var entry struct {
			Start, Finished uint64
			Args            json.RawMessage
		}
		if json.Unmarshal([]byte(line), &entry) != nil || !strings.HasSuffix(line, "\n") {
			break
		}
		if started[entry.Start] = path.FindString(string(entry.Args)); started[entry.Finished] != "" {
			paths = append(paths, started[entry.Finished])
		}
	}
	return paths
}

func TestKilledWorkflowResumes(t *testing.T) {
	service := &squarer{requests: map[string]int{}}
	server := httptest.NewServer(service)
	defer server.Close()
	u := newUser(t, map[string]string{"workflow.mjs": durableWorkflow})
	journal, out := filepath.Join(u.dir, "journal"), filepath.Join(u.dir, "out")
	lines := func() int {
		data, _ := os.ReadFile(journal) // it is not there at first
		return bytes.Count(data, []byte("\n"))
	}
	prepare := func(prefix string) []string {
		u.must(os.RemoveAll(journal))
		u.must(os.RemoveAll(out))
		u.must(os.Mkdir(out, 0o755))
		return []string{"run", "--resume=journal", "--allow-net=127.0.0.1", "--allow-read=out", "--allow-write=out", "workflow.mjs", server.URL + prefix}
	}
	answer := prints("1,4,9,16,25,36")
	u.expect(answer, prepare("/whole")...)
	length := lines()
	if found := finishedRequests(u.read(journal), "/whole"); len(found) != workflowSteps {
		t.Fatalf("the journal shows the requests %v", found)
	}

	random, cutShort := rand.New(rand.NewPCG(16, 16)), 0
	for point := 0; point < killPoints && !t.Failed(); point++ {
		prefix := fmt.Sprintf("/run%d", point)
		arguments := prepare(prefix)
		command := u.command(arguments...)
		u.must(command.Start())
		for target, deadline := 1+random.IntN(length-1), time.Now().Add(time.Minute); lines() < target && time.Now().Before(deadline); {
			time.Sleep(50 * time.Microsecond)
		}
		u.must(command.Process.Kill())
		_ = command.Wait() // it was killed

		before := map[string]int{}
		for _, path := range finishedRequests(u.read(journal), prefix) {
			before[path] = service.count(path)
		}
		if lines() < length {
			cutShort++
		}
		u.expect(answer, arguments...)
		for path, count := range before {
			if after := service.count(path); count != 1 || after != 1 {
				t.Errorf("%s had finished, and was made %d times before the kill and %d in all", path, count, after)
			}
		}
		for n := 1; n <= workflowSteps; n++ {
			if got := u.read(filepath.Join(out, strconv.Itoa(n))); got != strconv.Itoa(n*n) {
				t.Errorf("kill %d: file %d holds %q", point, n, got)
			}
		}
	}
	if cutShort < killPoints/4 {
		t.Errorf("only %d of the kills came before the end", cutShort)
	}
}

func TestReplayNeedsNoGrant(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for range 3 {
			_, _ = fmt.Fprint(w, len(r.Header.Get("Authorization")), " ")
			w.(http.Flusher).Flush()
			time.Sleep(80 * time.Millisecond)
		}
	}))
	u := newUser(t, map[string]string{"data.txt": "from a file", "main.mjs": `
		import fs from "node:fs";
		const response = await fetch(process.argv[2] + "?" + process.env.TOKEN, { headers: { authorization: "Bearer hunter2" } });
		for await (const chunk of response.body) console.log(Buffer.from(chunk).toString(), performance.now());
		console.log(fs.readFileSync("data.txt", "utf8"), crypto.randomUUID(), process.env.PLAIN);
		fs.writeFileSync("data.txt", "changed");`})
	secrets := []string{"run", "--secret-env=TOKEN", "--secret-header=Authorization"}
	u.env = []string{"TOKEN=s3cr3t", "PLAIN=plain"}
	recorded := u.run(append(secrets, "-A", "--record=journal", "main.mjs", server.URL)...)
	server.Close()
	if journal := u.read("journal"); recorded.status != 0 || !strings.Contains(recorded.stdout, "from a file") || strings.Contains(journal, "s3cr3t") || strings.Contains(journal, "hunter2") {
		t.Fatalf("got %v and the journal %s", recorded, journal)
	}
	u.write("data.txt", "untouched")
	for _, environment := range [][]string{nil, {"TOKEN=rotated"}} {
		u.env = environment
		u.expect(recorded, append(secrets, "--replay=journal", "main.mjs", server.URL)...)
	}
	if got := u.read("data.txt"); got != "untouched" {
		t.Errorf("the replay wrote %q", got)
	}
}

func TestReplayEndsWhereItsRunDid(t *testing.T) {
	u := newUser(t, map[string]string{"main.js": `setImmediate(console.log, "awaited"); setImmediate(console.log, "not awaited").unref()`})
	u.expect(u.run("run", "--record=journal", "main.js"), "run", "--replay=journal", "main.js")
}

// The first release recorded this journal and printed this text.
func TestVersion1JournalReplays(t *testing.T) {
	u, base := newUser(t, nil), realPath("testdata/journals")+"/version1"
	u.expect(outcome{stdout: u.read(base + ".txt")}, "--replay", base+".jsonl", base+".js")
}
