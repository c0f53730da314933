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
	"strings"
	"sync"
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
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"id":7,"name":"plover","tags":["wader","shore"]}`) // the program checks what it gets
	}))
	defer server.Close()

	fmt.Print("| program | Plover, ms | Node, ms | Plover / Node |\n|---|--:|--:|--:|\n")
	for _, program := range flag.Args() {
		times, err := compare([][]string{{*plover, "run", "--allow-all", program}, {*node, program}}, server.URL, *rounds)
		if err != nil {
			log.Fatalf("%s: %v", program, err)
		}
		name := strings.TrimSuffix(filepath.Base(program), ".js")
		fmt.Printf("| %s | %d | %d | %.2f |\n", name, times[0].Milliseconds(), times[1].Milliseconds(), times[0].Seconds()/times[1].Seconds())
	}
}

// compare returns the least CPU time of each command. They take turns, so that a busy spell hits both.
func compare(commands [][]string, url string, rounds int) ([]time.Duration, error) {
	times := make([]time.Duration, len(commands))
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
			if round == 0 || spent < times[i] {
				times[i] = spent
			}
		}
	}
	return times, nil
}

func run(arguments []string, url string) (output string, spent time.Duration, err error) {
	scratch, err := os.MkdirTemp("", "bench")
	if err != nil {
		return "", 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	command := exec.Command(arguments[0], append(arguments[1:], scratch, url)...)
	command.Stderr = os.Stderr
	stdout, err := command.StdoutPipe()
	if err != nil {
		return "", 0, err
	}
	if err := command.Start(); err != nil {
		return "", 0, err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if port, listens := strings.CutPrefix(lines.Text(), "listening "); !listens {
			output += lines.Text() + "\n"
		} else if err = load("http://127.0.0.1:" + port); err != nil {
			err = errors.Join(err, command.Process.Kill())
		}
	}
	if err = errors.Join(err, command.Wait()); err != nil {
		return "", 0, err
	}
	return output, command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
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
