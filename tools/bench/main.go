// Command bench runs the same programs on several engines and prints how their times compare.
// tools/benchmark builds the engines and calls it.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

type engine struct {
	name    string
	command []string
}

// prelude gives every engine the same print, and makes Node's CommonJS look like a plain script.
const prelude = `var module = undefined, exports = undefined, self = globalThis; if (typeof print === "undefined") globalThis.print = (x) => console.log(String(x));` + "\n"

var loadComment = regexp.MustCompile(`^// load: (\S+)`)

func main() {
	var engines []engine
	flag.Func("engine", "`NAME=COMMAND` of an engine that takes a file; the first is compared with the others", func(value string) error {
		name, command, _ := strings.Cut(value, "=")
		if strings.TrimSpace(command) == "" {
			return fmt.Errorf("%q has no command", value)
		}
		engines = append(engines, engine{name, strings.Fields(command)})
		return nil
	})
	libraries := flag.String("libraries", "node_modules", "folder of the npm packages that programs load")
	rounds := flag.Int("rounds", 5, "runs of each program on each engine, of which the fastest counts")
	cpu := flag.Bool("cpu", false, "compare CPU time rather than elapsed time, for a busy machine")
	flag.Parse()
	log.SetFlags(0)
	if len(engines) < 2 || flag.NArg() == 0 || *rounds < 1 {
		log.Fatal("usage: bench -engine NAME=COMMAND -engine NAME=COMMAND... PROGRAM...")
	}

	fmt.Printf("| program | %s, ms |", engines[0].name)
	for _, peer := range engines[1:] {
		fmt.Printf(" speed-up over %s |", peer.name)
	}
	fmt.Printf("\n|---|%s\n", strings.Repeat("--:|", len(engines)))
	var all [][]time.Duration
	for _, program := range flag.Args() {
		times, err := measure(program, *libraries, engines, *rounds, *cpu)
		if err != nil {
			log.Fatalf("%s: %v", program, err)
		}
		all = append(all, times)
		fmt.Printf("| %s | %d |%s\n", strings.TrimSuffix(filepath.Base(program), ".js"), times[0].Milliseconds(), ratios(times))
	}
	fmt.Printf("| **geometric mean** | |%s\n", ratios(all...))
}

// ratios returns, as table cells, the geometric mean of each peer's time over the first engine's.
func ratios(rows ...[]time.Duration) (cells string) {
	for peer := 1; peer < len(rows[0]); peer++ {
		sum := 0.0
		for _, times := range rows {
			sum += math.Log(float64(times[peer]) / float64(times[0]))
		}
		cells += fmt.Sprintf(" %.2f |", math.Exp(sum/float64(len(rows))))
	}
	return cells
}

func assemble(program, libraries string) ([]byte, error) {
	source, err := os.ReadFile(program)
	var library []byte
	if match := loadComment.FindSubmatch(source); match != nil {
		library, err = os.ReadFile(filepath.Join(libraries, string(match[1])))
	}
	return slices.Concat([]byte(prelude+"(function () {\n"), library, []byte("\n}).call(globalThis);\n"), source), err
}

// measure returns each engine's best time. The engines take turns, and must all print the same.
func measure(program, libraries string, engines []engine, rounds int, cpu bool) ([]time.Duration, error) {
	source, err := assemble(program, libraries)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	file := filepath.Join(dir, "program.js")
	if err := os.WriteFile(file, source, 0o600); err != nil {
		return nil, err
	}
	var expected []byte
	best := slices.Repeat([]time.Duration{math.MaxInt64}, len(engines))
	for range rounds {
		for i, e := range engines {
			run, start := exec.Command(e.command[0], append(slices.Clip(e.command[1:]), file)...), time.Now()
			run.Stderr = os.Stderr
			output, err := run.Output()
			elapsed := time.Since(start)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", e.name, err)
			}
			if expected == nil {
				expected = output
			}
			if len(output) == 0 || !bytes.Equal(output, expected) {
				return nil, fmt.Errorf("%s printed %q, and %s %q", engines[0].name, expected, e.name, output)
			}
			if cpu {
				elapsed = run.ProcessState.UserTime() + run.ProcessState.SystemTime()
			}
			best[i] = min(best[i], elapsed)
		}
	}
	return best, nil
}
