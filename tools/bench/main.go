// Command bench runs the same programs on several engines and prints how their times compare.
// tools/benchmark builds the engines and calls it.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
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
	"syscall"
	"time"
)

type engine struct {
	name    string
	command []string
}

// prelude gives every engine the same print, and makes Node's CommonJS look like a plain script.
const prelude = `var module = undefined, exports = undefined, require = undefined, process = undefined, self = globalThis;
if (typeof print === "undefined") globalThis.print = (x) => console.log(String(x));
globalThis.console ??= { log: print, warn() {}, error() {} };
`

// A program names the libraries to run before it, and the files to find in its array texts, in comments.
var loadComment, textComment = regexp.MustCompile(`(?m)^// load: (.+)`), regexp.MustCompile(`(?m)^// text: (.+)`)

// cost is the least that any run of a program took.
type cost struct {
	time    time.Duration
	peakKiB int64
}

func main() {
	var engines []engine
	flag.Func("engine", "`NAME=COMMAND` of an engine that takes a file; the others are compared with the first", func(value string) error {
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
	memory := flag.Bool("memory", false, "add each engine's peak resident size")
	flag.Parse()
	log.SetFlags(0)
	if len(engines) < 2 || flag.NArg() == 0 || *rounds < 1 {
		log.Fatal("usage: bench -engine NAME=COMMAND -engine NAME=COMMAND... PROGRAM...")
	}

	fmt.Printf("| program | %s, ms |", engines[0].name)
	for _, peer := range engines[1:] {
		fmt.Printf(" %s |", peer.name)
	}
	columns := len(engines)
	if *memory {
		for _, e := range engines {
			fmt.Printf(" %s, MiB |", e.name)
		}
		columns *= 2
	}
	fmt.Printf("\n|---|%s\n", strings.Repeat("--:|", columns))
	var all [][]cost
	for _, program := range flag.Args() {
		costs, err := measure(program, *libraries, engines, *rounds, *cpu)
		if err != nil {
			log.Fatalf("%s: %v", program, err)
		}
		all = append(all, costs)
		fmt.Printf("| %s | %d |%s", strings.TrimSuffix(filepath.Base(program), ".js"), costs[0].time.Milliseconds(), ratios(costs))
		for _, c := range costs[:columns-len(engines)] {
			fmt.Printf(" %d |", c.peakKiB>>10)
		}
		fmt.Println()
	}
	fmt.Printf("| **geometric mean** | |%s%s\n", ratios(all...), strings.Repeat(" |", columns-len(engines)))
}

// ratios returns, as table cells, the geometric mean of each other engine's speed over the first one's.
func ratios(rows ...[]cost) (cells string) {
	for peer := 1; peer < len(rows[0]); peer++ {
		sum := 0.0
		for _, costs := range rows {
			sum += math.Log(float64(costs[0].time) / float64(costs[peer].time))
		}
		cells += fmt.Sprintf(" %.2f |", math.Exp(sum/float64(len(rows))))
	}
	return cells
}

// readNamed returns the contents of the files that a comment of source lists.
func readNamed(comment *regexp.Regexp, source []byte, libraries string) (contents []string, err error) {
	if match := comment.FindSubmatch(source); match != nil {
		for name := range strings.FieldsSeq(string(match[1])) {
			data, err := os.ReadFile(filepath.Join(libraries, name))
			if err != nil {
				return nil, err
			}
			contents = append(contents, string(data))
		}
	}
	return contents, nil
}

func assemble(program, libraries string) ([]byte, error) {
	source, err := os.ReadFile(program)
	loaded, loadErr := readNamed(loadComment, source, libraries)
	texts, textErr := readNamed(textComment, source, libraries)
	encoded, encodeErr := json.Marshal(texts)
	// The program shares a function with its libraries, since some of them declare a var rather than a global.
	whole := fmt.Appendf(nil, "%svar texts = %s;\n(function () {\n%s\n;\n", prelude, encoded, strings.Join(loaded, "\n;\n"))
	if len(loaded) == 0 {
		whole = []byte(prelude)
	} else {
		source = append(source, "\n}).call(globalThis);\n"...)
	}
	return append(whole, source...), errors.Join(err, loadErr, textErr, encodeErr)
}

// measure returns each engine's least cost. The engines take turns, and must all print the same.
func measure(program, libraries string, engines []engine, rounds int, cpu bool) ([]cost, error) {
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
	best := slices.Repeat([]cost{{math.MaxInt64, math.MaxInt64}}, len(engines))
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
			best[i] = cost{min(best[i].time, elapsed), min(best[i].peakKiB, run.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)}
		}
	}
	return best, nil
}
