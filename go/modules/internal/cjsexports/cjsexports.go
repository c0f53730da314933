// Package cjsexports finds the names that a CommonJS module exports without running it, which
// `import { name } from` needs. It knows the forms that people and compilers write, and no scopes.
package cjsexports

import "github.com/plover-js/plover/go/modules/internal/tokens"

// Exports is what a module appears to export.
type Exports struct {
	// Names may repeat.
	Names []string
	// Reexports are the specifiers of the modules whose names it has too.
	Reexports []string
}

// Find scans a module's source.
func Find(source string) Exports {
	f := finder{scanner: tokens.Scan(source), required: map[string]string{}}
	for before := ""; f.peek(0) != ""; {
		if before != "." || f.peek(0) == "__exportStar" {
			f.recognise()
		}
		before = f.take()
	}
	return f.Exports
}

type finder struct {
	Exports
	scanner tokens.Scanner
	// ahead holds the tokens from the current one on, as far as they have been looked at.
	ahead []string
	// required maps variables to the specifiers of the modules that they hold.
	required map[string]string
}

func (f *finder) peek(i int) string {
	for len(f.ahead) <= i {
		f.ahead = append(f.ahead, f.scanner.Next())
	}
	return f.ahead[i]
}

func (f *finder) take() string {
	t := f.peek(0)
	if len(f.ahead) == 1 {
		f.ahead = f.ahead[:0]
	} else {
		f.ahead = f.ahead[1:]
	}
	return t
}

// has reports whether these tokens start at index i.
func (f *finder) has(i int, wanted ...string) bool {
	for j, t := range wanted {
		if f.peek(i+j) != t {
			return false
		}
	}
	return true
}

// afterExports returns the index after `exports` or `module.exports` at i, or 0.
func (f *finder) afterExports(i int) int {
	switch {
	case f.has(i, "exports"):
		return i + 1
	case f.has(i, "module", ".", "exports"):
		return i + 3
	}
	return 0
}

// requireAt returns the specifier of a call of require at i, which takes four tokens.
func (f *finder) requireAt(i int) (specifier string, ok bool) {
	if f.has(i, "require", "(") && tokens.IsString(f.peek(i+2)) && f.has(i+3, ")") {
		return tokens.Text(f.peek(i + 2)), true
	}
	return "", false
}

func (f *finder) reexportAt(i int) bool {
	specifier, ok := f.requireAt(i)
	if ok {
		f.Reexports = append(f.Reexports, specifier)
	}
	return ok
}

func (f *finder) recognise() {
	switch f.peek(0) {
	case "exports", "module":
		f.assignment(f.afterExports(0))
	case "Object":
		f.objectCall()
	case "__exportStar", "__export": // TypeScript's `export *`
		if f.has(1, "(") {
			f.reexportAt(2)
		}
	case "var", "let", "const":
		if !f.has(2, "=") {
			return
		}
		start := 3
		if f.has(start, "_interopRequireWildcard", "(") {
			start += 2
		}
		if specifier, ok := f.requireAt(start); ok {
			f.required[f.peek(1)] = specifier
		}
	}
}

func (f *finder) assignment(i int) {
	switch {
	case i == 0:
	case f.has(i, ".") && tokens.IsWord(f.peek(i+1)) && f.has(i+2, "="),
		f.has(i, "[") && tokens.IsString(f.peek(i+1)) && f.has(i+2, "]", "="):
		f.Names = append(f.Names, tokens.Text(f.peek(i+1)))
	case f.has(0, "module") && f.has(i, "="):
		f.Reexports = nil // they were of the object that this replaces
		if !f.reexportAt(i+1) && f.has(i+1, "{") {
			f.objectLiteral(i + 2)
		}
	}
}

// objectLiteral takes keys up to the first value that is more than a name, as Node does.
func (f *finder) objectLiteral(i int) {
	for ; ; i++ {
		switch key := f.peek(i); {
		case key == "..." && f.reexportAt(i+1):
			i += 5
		case key == "..." && tokens.IsWord(f.peek(i+1)):
			i += 2
		case (tokens.IsWord(key) || tokens.IsString(key)) && f.has(i+1, ":"):
			if value := f.peek(i + 2); !tokens.IsWord(value) || value[0] <= '9' && value[0] != '$' {
				return
			}
			f.Names = append(f.Names, tokens.Text(key))
			i += 3
		case tokens.IsWord(key):
			f.Names = append(f.Names, key)
			i++
		default:
			return
		}
		if !f.has(i, ",") {
			return
		}
	}
}

func (f *finder) objectCall() {
	switch {
	case f.has(1, ".", "defineProperty", "("):
		if i := f.afterExports(4); i > 0 && f.has(i, ",") && tokens.IsString(f.peek(i+1)) && f.has(i+2, ",", "{") && f.isPlainDescriptor(i+4) {
			f.Names = append(f.Names, tokens.Text(f.peek(i+1)))
		}
	case f.has(1, ".", "keys", "(") && f.has(5, ")", ".", "forEach", "("): // Babel's and Rollup's `export *`
		const longestLoop = 120
		specifier, ok := f.required[f.peek(4)]
		for i := 9; ok && i < longestLoop; i++ {
			if f.has(i, "exports", "[") || f.has(i, "defineProperty", "(", "exports") {
				f.Reexports = append(f.Reexports, specifier)
				return
			}
		}
	}
}

// isPlainDescriptor accepts a value, or a getter that only reads a variable or its property: importing
// a module runs its exports' getters, which must have no effect.
func (f *finder) isPlainDescriptor(i int) bool {
	if f.has(i, "enumerable", ":", "true", ",") {
		i += 4
	} else if f.has(i, "enumerable", ":", "!", "0", ",") {
		i += 5
	}
	if f.has(i, "value") {
		return true
	}
	if !f.has(i, "get") {
		return false
	}
	if i++; f.has(i, ":", "function") {
		if i += 2; tokens.IsWord(f.peek(i)) {
			i++
		}
	}
	if !f.has(i, "(", ")", "{", "return") || !tokens.IsWord(f.peek(i+4)) {
		return false
	}
	if i += 5; f.has(i, ".") {
		i += 2
	} else if f.has(i, "[") {
		i += 3
	}
	return f.has(i, "}") || f.has(i, ";", "}")
}
