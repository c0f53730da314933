package main

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/loop"
	"github.com/plover-js/plover/go/plover"
)

const (
	// shownFrames is how much of a stack is printed.
	shownFrames = 10
	// longestExcerpt keeps minified code off the screen.
	longestExcerpt = 200
)

var ownExcerpt = regexp.MustCompile(`^[^\n]+:\d+\n.*\n[ \t]*\^+\n`)

// report tells the user why a program failed.
func (s *shell) report(err error) {
	var text string
	switch err := err.(type) {
	case *goja.CompilerSyntaxError:
		text = err.Error() + "\n"
		if err.File != nil {
			text = s.excerpt(err.File.Position(err.Offset)) + text
		}
	case *goja.Exception:
		if cause := err.Unwrap(); cause != nil { // a Go error, whose insides mean nothing to the user
			text = fmt.Sprintf("plover: %v\n%s", cause, describeStack(err.Stack()))
		} else {
			text = s.describeThrown("Uncaught ", err.Value(), err.Stack())
		}
	case *loop.RejectionError:
		text = s.describeThrown("Uncaught (in promise) ", err.Reason.Value(), err.Stack)
	case *goja.InterruptedError:
		text = fmt.Sprintf("plover: %v\n%s", err.Value(), describeStack(err.Stack()))
	default:
		text = fmt.Sprintf("plover: %v\n", err)
	}
	fmt.Fprint(os.Stderr, text+s.suggestRun(text))
}

func (s *shell) describeThrown(heading string, v goja.Value, stack []goja.StackFrame) string {
	shown, err := s.inspect(v)
	if interrupted, ok := errors.AsType[*goja.InterruptedError](err); ok {
		shown = fmt.Sprintf("value that could not be shown: %v", interrupted.Value())
	} else if err != nil {
		shown = "value that could not be shown"
	}
	// The loader puts the line of a syntax error above its stack.
	if _, isError := v.(*goja.Object); isError && ownExcerpt.MatchString(shown) {
		return shown + "\n"
	}
	text := heading + shown + "\n"
	if !strings.Contains(shown, "\n    at ") {
		text += describeStack(stack)
	}
	for _, frame := range stack {
		if position := frame.Position(); position.Line > 0 && !s.interactive && !strings.HasPrefix(position.Filename, builtin.SourcePrefix) {
			return s.excerpt(position) + text
		}
	}
	return text
}

func describeStack(stack []goja.StackFrame) string {
	var text strings.Builder
	for i, frame := range stack {
		if i == shownFrames {
			return text.String() + "    ...\n"
		}
		fmt.Fprintf(&text, "    at %s\n", frame.Describe())
	}
	return text.String()
}

// excerpt shows the line of a position, with a mark under its column.
func (s *shell) excerpt(at file.Position) string {
	if address, err := url.Parse(at.Filename); err == nil && address.Scheme == "file" {
		at.Filename = address.Path
	}
	source, known := s.sources[at.Filename]
	if !known && filepath.IsAbs(at.Filename) {
		data, _ := os.ReadFile(at.Filename) // without the file there is just no excerpt
		source, _ = plover.DecodeSource(data)
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n").Replace(source), "\n")
	if source == "" || at.Line < 1 || at.Line > len(lines) || utf8.RuneCountInString(lines[at.Line-1]) > longestExcerpt {
		return ""
	}
	line := lines[at.Line-1]
	units := utf16.Encode([]rune(line))
	margin := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, string(utf16.Decode(units[:min(max(at.Column-1, 0), len(units))])))
	return fmt.Sprintf("%s:%d\n%s\n%s^\n", at.Filename, at.Line, line, margin)
}
