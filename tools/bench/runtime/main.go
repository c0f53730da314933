// Command runtime runs the same programs on Plover and on Node, and prints how their CPU times compare.
// tools/benchmark-runtime builds Plover and calls it.
//
// A program prints a result, on which the two must agree. It is given a scratch folder and the URL of a
// server here. If it prints "listening PORT" first, it is sent requests, the last of them for /quit.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	clients           = 8
	requestsPerClient = 2500
)

func main() {
	plover := flag.String("plover", "plover", "Plover's shell")
	node := flag.String("node", "node", "Node's program")
	rounds := flag.Int("rounds", 3, "runs of each program on each engine, of which the cheapest counts")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() == 0 || *rounds < 1 {
		log.Fatal("usage: runtime [-plover FILE] [-node FILE] [-rounds N] PROGRAM...")
	}
	server := httptest.NewServer(http.HandlerFunc(serve))
	defer server.Close()

	fmt.Print("| program | Plover, ms | Node, ms | Plover / Node | Plover, MiB | Node, MiB |\n|---|--:|--:|--:|--:|--:|\n")
	for _, program := range flag.Args() {
		costs, err := compare([][]string{{*plover, "run", "--allow-all", program}, {*node, program}}, server.URL, *rounds)
		if err != nil {
			log.Fatalf("%s: %v", program, err)
		}
		name := strings.TrimSuffix(filepath.Base(program), ".js")
		ours, theirs := costs[0], costs[1]
		fmt.Printf("| %s | %d | %d | %.2f | %d | %d |\n", name, ours.cpu.Milliseconds(), theirs.cpu.Milliseconds(),
			ours.cpu.Seconds()/theirs.cpu.Seconds(), ours.memory>>20, theirs.memory>>20)
	}
}

// serve ignores failures, since the programs check what they get.
func serve(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/gibibyte":
		mebibyte := make([]byte, 1<<20)
		for range 1 << 10 {
			_, _ = w.Write(mebibyte)
		}
	case "/count":
		n, _ := io.Copy(io.Discard, r.Body)
		_, _ = fmt.Fprint(w, n)
	default:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"id":7,"name":"plover","tags":["wader","shore"]}`)
	}
}

type cost struct {
	cpu time.Duration
	// memory is the peak of the resident set, in bytes.
	memory int64
}

// compare returns the least CPU time and the most memory of each command. They take turns, so that a busy spell hits both.
func compare(commands [][]string, url string, rounds int) ([]cost, error) {
	costs := make([]cost, len(commands))
	var want string
	for round := range rounds {
		for i, command := range commands {
			output, spent, err := run(command, url)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", command[0], err)
			}
			if round == 0 && i == 0 {
				want = output
			} else if output != want {
				return nil, fmt.Errorf("%s printed %q, and %s printed %q", commands[0][0], want, command[0], output)
			}
			if round == 0 || spent.cpu < costs[i].cpu {
				costs[i].cpu = spent.cpu
			}
			costs[i].memory = max(costs[i].memory, spent.memory)
		}
	}
	return costs, nil
}

func run(arguments []string, url string) (output string, spent cost, err error) {
	scratch, err := os.MkdirTemp("", "bench")
	if err != nil {
		return "", spent, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	command := exec.Command(arguments[0], append(arguments[1:], scratch, url)...)
	command.Stderr = os.Stderr
	stdout, err := command.StdoutPipe()
	if err != nil {
		return "", spent, err
	}
	if err := command.Start(); err != nil {
		return "", spent, err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if port, listens := strings.CutPrefix(lines.Text(), "listening "); !listens {
			output += lines.Text() + "\n"
		} else if err = load("http://127.0.0.1:" + port); err != nil {
			err = errors.Join(err, command.Process.Kill())
		}
	}
	if err = errors.Join(err, command.Wait()); err != nil {
		return "", spent, err
	}
	state := command.ProcessState
	spent = cost{state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss}
	if runtime.GOOS != "darwin" {
		spent.memory <<= 10
	}
	return output, spent, nil
}

// load sends requests over a few connections that stay open.
func load(url string) error {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}, Timeout: time.Minute}
	defer client.CloseIdleConnections()
	get := func(path string) error {
		response, err := client.Get(url + path)
		if err != nil {
			return err
		}
		if _, err = io.Copy(io.Discard, response.Body); response.StatusCode != http.StatusOK {
			err = errors.New(response.Status)
		}
		return errors.Join(err, response.Body.Close())
	}
	failures := make([]error, clients)
	var group sync.WaitGroup
	for i := range clients {
		group.Go(func() {
			for n := 0; n < requestsPerClient && failures[i] == nil; n++ {
				failures[i] = get(fmt.Sprint("/items/", n))
			}
		})
	}
	group.Wait()
	return errors.Join(errors.Join(failures...), get("/quit"))
}
