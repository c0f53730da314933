// Package regexp implements the regular expressions of ECMAScript 2026, with Annex B.
//
// A pattern is parsed to a tree (parse*.go), compiled to a program (compile.go), annotated with
// the characters that can come next at each choice (guard.go), and run by a backtracking
// matcher (search.go, match.go). A search that backtracks too much goes on with a second
// program, which remembers where it has failed (memo.go) and so takes linear time.
package regexp

import (
	"sync"
	"sync/atomic"
)

// A Regexp is a valid pattern. It is immutable and safe for concurrent use.
type Regexp struct {
	flags Flags
	names []string
	named bool

	source []uint16
	tree   atomic.Pointer[tree] // until the first program is compiled
	// Many literals are never run, and few need more than one program.
	programs [strategyCount]struct {
		once    sync.Once
		program *program
	}
}

// Compile checks a pattern, which it keeps and the caller must not modify. Any error is a *SyntaxError.
func Compile(source []uint16, flags Flags) (*Regexp, error) {
	t, err := parse(source, flags)
	if err != nil {
		return nil, err
	}
	re := &Regexp{flags: flags, names: t.names, named: t.named, source: source}
	re.tree.Store(t)
	return re, nil
}

// Flags returns the flags that the pattern was compiled with.
func (re *Regexp) Flags() Flags { return re.flags }

// GroupNames returns each group's name, or "", by group number. It is nil if no group has a name.
func (re *Regexp) GroupNames() []string {
	if !re.named {
		return nil
	}
	return re.names
}

// A strategy is one of the ways to compile a pattern. They all find the same matches.
type strategy uint8

const (
	fast     strategy = iota
	memoised          // remembers where it has failed
	plain             // takes each step of the specification: no spans, guards, search plan or memo
	strategyCount
)

func (re *Regexp) program(how strategy) *program {
	lazy := &re.programs[how]
	lazy.once.Do(func() {
		t := re.tree.Swap(nil)
		if t == nil {
			t, _ = parse(re.source, re.flags) // Compile has shown it to be valid.
		}
		lazy.program = compile(t, re.flags, how)
	})
	return lazy.program
}
