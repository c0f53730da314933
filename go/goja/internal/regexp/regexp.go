// Package regexp implements the regular expressions of ECMAScript 2026, with Annex B.
//
// A pattern is parsed to a tree (parse*.go), compiled to a program (compile.go), annotated with
// the characters that can come next at each choice (guard.go), and run by a backtracking
// matcher (search.go, match.go). A search that backtracks too much goes on with a second
// program, which remembers where it has failed (memo.go) and so takes linear time.
package regexp

import "sync"

// A Regexp is a valid pattern. It is immutable and safe for concurrent use.
type Regexp struct {
	flags Flags
	names []string
	named bool

	// Many literals are never run, and few need the second program.
	compileFast, compileMemoised sync.Once
	fast, memoised               *program
	source                       []uint16
	tree                         *tree // until fast is compiled
}

// Compile checks a pattern, which it keeps and the caller must not modify. Any error is a *SyntaxError.
func Compile(source []uint16, flags Flags) (*Regexp, error) {
	t, err := parse(source, flags)
	if err != nil {
		return nil, err
	}
	return &Regexp{flags: flags, names: t.names, named: t.named, source: source, tree: t}, nil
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

func (re *Regexp) fastProgram() *program {
	re.compileFast.Do(func() {
		re.fast, re.tree = compile(re.tree, re.flags, false), nil
	})
	return re.fast
}

func (re *Regexp) memoisedProgram() *program {
	re.compileMemoised.Do(func() {
		t, _ := parse(re.source, re.flags) // Compile has shown it to be valid.
		re.memoised = compile(t, re.flags, true)
	})
	return re.memoised
}
