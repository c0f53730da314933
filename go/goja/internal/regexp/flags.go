package regexp

import (
	"fmt"
	"strings"
)

// Flags is a set of the flags that follow a regular expression.
type Flags uint8

// The flags, in the order of their letters in flagLetters.
const (
	HasIndices Flags = 1 << iota
	Global
	IgnoreCase
	Multiline
	DotAll
	Unicode
	UnicodeSets
	Sticky

	// EitherUnicode holds the two flags that make a pattern work on code points.
	EitherUnicode = Unicode | UnicodeSets
)

const flagLetters = "dgimsuvy"

func flagOf(letter rune) Flags {
	if i := strings.IndexRune(flagLetters, letter); i >= 0 {
		return 1 << i
	}
	return 0
}

// ParseFlags reads flags such as "gi".
func ParseFlags(letters string) (Flags, error) {
	var flags Flags
	for _, letter := range letters {
		flag := flagOf(letter)
		if flag == 0 || flags.Has(flag) || (flags|flag)&EitherUnicode == EitherUnicode {
			return 0, &SyntaxError{fmt.Sprintf("Invalid flags supplied to RegExp constructor '%.100s'", letters)}
		}
		flags |= flag
	}
	return flags, nil
}

// Has reports whether any of the given flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// String returns the letters of the flags in alphabetical order.
func (f Flags) String() string {
	letters := make([]byte, 0, len(flagLetters))
	for i := range len(flagLetters) {
		if f.Has(1 << i) {
			letters = append(letters, flagLetters[i])
		}
	}
	return string(letters)
}
