package vm

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"
)

type script struct {
	program *goja.Program
	origin  origin
}

// compile takes the body of a function if it is given parameters, and otherwise a script.
func compile(r *goja.Runtime, text goja.Value, from origin, parameters *[]string, checkImport *goja.Object, in goja.Value) *goja.Object {
	source, options := goja.SourceText(goja.ToString(text)), append(r.ParserOptions(), parser.WithDisableSourceMaps)
	r.CheckAllocation(int64(len(source)))
	name := cmp.Or(from.Filename, "<anonymous>")
	var program *goja.Program
	var err error
	if parameters != nil {
		program, err = goja.CompileFunction(name, *parameters, source, options...)
	} else if tree, failure := goja.Parse(name, source, options...); failure != nil {
		err = failure
	} else {
		program, err = goja.CompileAST(tree, false)
	}
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		thrown := realmOf(r, in).NewSyntaxError(syntax.Message)
		if syntax.File != nil {
			showPlace(r, thrown, syntax.File, syntax.File.Position(syntax.Offset), from)
		}
		panic(thrown)
	} else if err != nil {
		panic(r.NewGoError(err))
	}
	program.File().Host, program.File().Locate = checkImport, from.locate
	return goja.NewSlotObject(r, nil, script{program, from})
}

func run(r *goja.Runtime, handle, in goja.Value, displayErrors bool) (result goja.Value) {
	s := goja.RequireSlot[script](r, handle, "run")
	thrown := r.Try(func() { result = realmOf(r, in).Evaluate(s.program) })
	if thrown == nil {
		return result
	}
	if o, ok := thrown.Value().(*goja.Object); ok && displayErrors && o.ClassName() == "Error" && len(thrown.Stack()) > 0 {
		if at := thrown.Stack()[0].Position(); at.Filename == s.program.File().Name() {
			if at.Line -= s.origin.LineOffset; at.Line == 1 {
				at.Column -= s.origin.ColumnOffset
			}
			showPlace(r, o, s.program.File(), at, s.origin)
		}
	}
	panic(thrown)
}

// showPlace puts the line of a position in source, and a caret, above an error's stack.
func showPlace(r *goja.Runtime, thrown *goja.Object, source *file.File, at file.Position, from origin) {
	heading := fmt.Sprintf("%s:%d\n", source.Name(), at.Line+from.LineOffset)
	line, number := "", 0
	for text := range strings.Lines(source.Source()) {
		if number++; number == at.Line {
			line = strings.TrimRight(text, "\r\n")
			break
		}
	}
	before := strings.TrimSuffix(line[:min(max(at.Column-1, 0), len(line))], "throw ")
	_ = r.Try(func() { // an error that cannot take it is thrown as it is
		if stack, ok := goja.Get(thrown, "stack").(goja.String); ok && !strings.HasPrefix(stack.String(), heading) {
			_ = thrown.Set("stack", heading+line+"\n"+strings.Repeat(" ", len(before))+"^\n\n"+stack.String())
		}
	})
}

// fingerprint stands in for V8's cached code: it only tells whether data was made for the same text.
func fingerprint(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}
