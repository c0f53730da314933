package early_test

import (
	_ "embed"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dop251/goja/internal/early"
	"github.com/dop251/goja/parser"
	"github.com/dop251/goja/proposal"
	"github.com/dop251/goja/unistring"
)

//go:embed testdata/programs.txt
var programsFile string

type example struct{ goal, verdict, source string }

func examples() (list []example) {
	for line := range strings.Lines(programsFile) {
		if fields := strings.SplitN(strings.TrimSpace(line), " | ", 3); len(fields) == 3 {
			list = append(list, example{fields[0], fields[1], strings.ReplaceAll(fields[2], "⏎", "\n")})
		}
	}
	return list
}

// verdict returns the first syntax error's message, or "ok".
func verdict(source string, module bool, ctx early.Context) string {
	options := []parser.Option{parser.WithProposals(proposal.All), parser.WithDisableSourceMaps}
	if module {
		options = append(options, parser.WithModule())
	}
	program, err := parser.ParseFile(nil, "", source, 0, options...)
	if err != nil {
		return err.Error()
	}
	if err := early.Check(program, ctx); err != nil {
		return err.Message
	}
	return "ok"
}

func TestPrograms(t *testing.T) {
	for _, e := range examples() {
		sloppy := e.goal == "sloppy"
		if got := verdict(e.source, e.goal == "module", early.Context{Strict: sloppy}); !strings.Contains(got, e.verdict) ||
			e.verdict == "ok" && got != "ok" {
			t.Errorf("%s\n got %s\nwant %s", e.source, got, e.verdict)
		}
		if got := verdict(e.source, false, early.Context{}); sloppy && got != "ok" {
			t.Errorf("%s\nin sloppy code: %s", e.source, got)
		}
	}
}

func TestEvalContext(t *testing.T) {
	for source, allowing := range map[string]early.Context{
		"() => new.target": {NewTarget: true},
		"super.a":          {SuperProperty: true},
		"super()":          {SuperCall: true},
		"this.#a":          {PrivateNames: []unistring.String{"a"}},
	} {
		if got := verdict(source, false, allowing); got != "ok" {
			t.Errorf("%s: %s", source, got)
		}
		if verdict(source, false, early.Context{Eval: true}) == "ok" {
			t.Errorf("%s is accepted anywhere", source)
		}
	}
	inField := early.Context{NoArguments: true}
	if verdict("arguments", false, inField) == "ok" || verdict("(function () { arguments })", false, inField) != "ok" {
		t.Error("NoArguments must stop at a function, and not before")
	}
}

// randomBlock writes nested blocks of declarations. It applies the specification's rule as stated:
// a block's lexical names differ from each other and from the vars anywhere inside it.
func randomBlock(random *rand.Rand, source *strings.Builder, depth int) (vars uint, valid bool) {
	var lexicals uint
	valid = true
	for range random.IntN(4) {
		name := random.IntN(4)
		switch random.IntN(min(depth+2, 4)) {
		case 0:
			source.WriteString("var " + "abcd"[name:name+1] + ";")
			vars |= 1 << name
		case 1:
			source.WriteString("let " + "abcd"[name:name+1] + ";")
			valid = valid && lexicals&(1<<name) == 0
			lexicals |= 1 << name
		default:
			source.WriteString("{")
			innerVars, innerValid := randomBlock(random, source, depth-1)
			source.WriteString("}")
			vars, valid = vars|innerVars, valid && innerValid
		}
	}
	return vars, valid && vars&lexicals == 0
}

func TestRandomScopes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var source strings.Builder
		_, valid := randomBlock(random, &source, 4)
		if got := verdict(source.String(), false, early.Context{}); (got == "ok") != valid {
			t.Fatalf("%s: %s", source.String(), got)
		}
	}
}

// FuzzFrontEnd checks that no text panics, that the checker knows every node the parser makes,
// and that what is valid as strict code is also valid as sloppy code.
func FuzzFrontEnd(f *testing.F) {
	for _, e := range examples() {
		f.Add(e.source, e.goal == "module")
	}
	f.Fuzz(func(t *testing.T, source string, module bool) {
		sloppy := verdict(source, module, early.Context{})
		if strings.HasPrefix(sloppy, "Unexpected *") {
			t.Fatal(sloppy)
		}
		if sloppy != "ok" && verdict(source, module, early.Context{Strict: true}) == "ok" {
			t.Fatalf("only valid when strict: %s", sloppy)
		}
	})
}
