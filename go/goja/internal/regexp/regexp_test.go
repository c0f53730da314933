package regexp

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func mustCompile(t *testing.T, pattern, letters string) *Regexp {
	t.Helper()
	flags, err := ParseFlags(letters)
	if err != nil {
		t.Fatal(err)
	}
	re, err := Compile(unitsOf(pattern), flags)
	if err != nil {
		t.Fatal(err)
	}
	return re
}

// These are cases that the recorded answers leave out or are unlikely to hit.
func TestMatches(t *testing.T) {
	for _, c := range []struct{ pattern, flags, input, want string }{
		{`(?-i:a)[A-Z]`, "iu", "Abab", "[2 4]"},
		{`(?i:b)K|\p{Lu}`, "v", "bkaBK", "[3 5]"},
		{`(?i:(a)\1)\1`, "", "aAAaA", "[2 5 2 3]"},
		{`(?i:\b)`, "u", "ſ", "[0 0]"},
		{`\P{Lu}`, "iu", "A", "[0 1]"},
		{`\P{Lu}`, "iv", "Aa", "[]"},
		{`[\q{Ab|a}--\q{aB}]`, "iv", "ab", "[0 1]"},
		{`(?<=([\q{ab|b|cab}]))$`, "v", "cab", "[3 3 0 3]"},
		{`^\p{RGI_Emoji}$`, "v", "👩‍👩‍👧", "[0 8]"},
		{`(𐐀)\1`, "iu", "𐐀𐐨", "[0 4 0 2]"},
		{`\p{sc=Sidetic}`, "u", "\U00010940", "[0 2]"},
		{`\B`, "u", "a😀b", "[]"},
		{`a{2147483648}|b{0,99999999999}`, "", "abb", "[0 0]"},
		{`(?:(?:(?:(?:(?:a*)*)*)*)*)*b`, "", "aab", "[0 3]"},
	} {
		for way, got := range findEveryWay(mustCompile(t, c.pattern, c.flags), unitsOf(c.input), 0) {
			if fmt.Sprint(got) != c.want {
				t.Errorf("/%s/%s on %q: %s gives %v, want %s", c.pattern, c.flags, c.input, way, got, c.want)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(open, closing string, depth int) string {
		return strings.Repeat(open, depth) + strings.Repeat(closing, depth)
	}
	for _, c := range []struct{ pattern, flags, want string }{
		{nested("(", ")*", MaxDepth), "", ""},
		{nested("(", ")", MaxDepth+1), "", "too deeply nested"},
		{nested("[", "]", MaxDepth+1), "v", "too deeply nested"},
		{strings.Repeat("()", MaxGroups+1), "", "Too many captures"},
		{strings.Repeat("a", MaxTerms-1), "", ""},
		{strings.Repeat("a", MaxTerms), "", "too large"},
		{strings.Repeat("|", MaxTerms), "", "too large"},
		{"[" + strings.Repeat("a", MaxTerms) + "]", "", "too large"},
		{`[\q{` + strings.Repeat("a", MaxTerms) + "}]", "v", "too large"},
		{`\u{` + strings.Repeat("0", 2*MaxTerms) + "}", "u", ""},
		{strings.Repeat(`\p{L}`, 3000), "u", ""},
		{strings.Repeat(`\p{L}`, 4000), "u", "too large"},
		{strings.Repeat(`\p{RGI_Emoji}`, 1000), "v", "too large"},
		{"", "uv", "Invalid flags"},
	} {
		if err := Validate(c.pattern, c.flags); (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("/%.20s/%s: got %v, want %q", c.pattern, c.flags, err, c.want)
		}
	}
}

// polls measures a search's work without a clock: Poll is called after a fixed amount of it.
func polls(t *testing.T, re *Regexp, input string) (count int) {
	t.Helper()
	m := Matcher{Poll: func() { count++ }}
	if found, err := m.FindASCII(re, input, 0, false); found != nil || err != nil {
		t.Fatal(found, err)
	}
	return count
}

func TestFailureTakesLinearTime(t *testing.T) {
	for _, pattern := range []string{
		`^(a+)+$`, `(a|aa)*b`, `(?:a*)*b`, `(?:a?)*?b`, `a*a*a*b`, `a+$`, `.*.*=.*`, `(?:a{1,5}){2,}b`, `(\w+\s?)*$(?<!!)`,
		`(?=(a+)+b)`, `(?<=b(a+)+)!`, `(?:a|a){30}b`, `(?:a+)+(b)\1`, `(?:a?){20}a{20}b`,
	} {
		re := mustCompile(t, pattern, "")
		const length = 2000
		short, long := polls(t, re, strings.Repeat("a", length)+"!"), polls(t, re, strings.Repeat("a", 8*length)+"!")
		if long > 12*(short+1) {
			t.Errorf("/%s/: eight times the input takes the polls from %d to %d", pattern, short, long)
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	re := mustCompile(t, `(\w+)@(?:x|(\w+))(?=\.)`, "i")
	var m Matcher
	if n := testing.AllocsPerRun(10, func() { _, _ = m.FindASCII(re, "mail bob@example.com", 0, false) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// checkPattern requires a SyntaxError, or the same answer from every way of matching.
func checkPattern(t *testing.T, pattern string, flags Flags, input string) {
	re, err := Compile(unitsOf(pattern), flags)
	if err != nil {
		if !errors.As(err, new(*SyntaxError)) {
			t.Fatal(err)
		}
		return
	}
	results := findEveryWay(re, unitsOf(input), 0)
	for way, got := range results {
		if want, ok := results["UTF-16"]; ok && !slices.Equal(got, want) {
			t.Errorf("/%s/%s on %q: %s gives %v, UTF-16 %v", pattern, flags, input, way, got, want)
		}
	}
}

func TestRandomPatterns(t *testing.T) {
	pieces := strings.Fields(`a a b . ( ( ) ) ) (?: (?= (?<= (?<! (?i: (?<n> [ ] [^ | * + ? {2} {1,2} \1 \k<n> \b $ \ \q{ } - && 😀 \u`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		var pattern strings.Builder
		for range random.IntN(9) {
			pattern.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkPattern(t, pattern.String(), []Flags{0, IgnoreCase, Unicode, UnicodeSets}[random.IntN(4)], "aabAb")
	}
}

func FuzzPattern(f *testing.F) {
	f.Add(`(?<a>x|y+?)*\k<a>(?<!\b[^\d-z]{2,3})`, uint8(0), "xyyx")
	f.Add(`[[\p{L}--\q{ab|c}]&&\w](?i-m:^\u{1F600}$)`, uint8(UnicodeSets|IgnoreCase), "a😀")
	f.Add(`\c\8\07(?=a)*]{\ud83d`, uint8(Multiline), "")
	f.Fuzz(func(t *testing.T, pattern string, flags uint8, input string) {
		checkPattern(t, pattern, Flags(flags), input)
	})
}
