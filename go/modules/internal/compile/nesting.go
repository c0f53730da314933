package compile

import "github.com/plover-js/plover/go/modules/internal/tokens"

// maxNesting is far more than the engine's parser takes, and far less than would overflow Go's stack.
const maxNesting = 10_000

// maxOpenTags is larger, as type arguments and comparisons look like tags that are never closed.
const maxOpenTags = 50_000

// nestsTooDeeply estimates how far esbuild would recurse on a text. It has no limit of its own, and
// a stack overflow would end the process.
func nestsTooDeeply(text string) bool {
	scanner := tokens.Scan(text)
	// chains has, for each open bracket, how many operators of its present expression or statement may nest.
	chains, total, tags := []int{0}, 0, 0
	for before, t := "", scanner.Next(); t != ""; before, t = t, scanner.Next() {
		for len(chains) > scanner.Depth()+1 {
			total, chains = total-chains[len(chains)-1], chains[:len(chains)-1]
		}
		for len(chains) < scanner.Depth()+1 {
			chains = append(chains, 0)
		}
		chain := &chains[len(chains)-1]
		if endsChain(before, t) {
			total, *chain = total-*chain, 0
		}
		if nests(before, t) {
			total, *chain = total+1, *chain+1
		}
		switch {
		case t == "<":
			tags++
		case before == "<" && t == "/":
			tags = max(tags-2, 0)
		case before == "/" && t == ">":
			tags = max(tags-1, 0)
		}
		if total+len(chains) > maxNesting || tags > maxOpenTags {
			return true
		}
	}
	return false
}

func isOperand(t string) bool { return tokens.IsString(t) || tokens.IsWord(t) && !nests("", t) }

// endsChain reports whether t starts a new item or statement, which it may do without a semicolon.
func endsChain(before, t string) bool {
	switch {
	case t == "else", t == "as", t == "satisfies", t == "extends", t == "in", t == "instanceof":
		return false
	case before == ";", before == ",":
		return true
	}
	return isOperand(t) && (isOperand(before) || before == "}" || before == "]" || before == ")" && startsDeclaration(t))
}

// startsDeclaration tells a new statement after a parenthesis from the body of an `if`.
func startsDeclaration(t string) bool {
	return t == "const" || t == "let" || t == "export" || t == "import" || t == "function"
}

func nests(before, t string) bool {
	switch t {
	case "!", "~", "=", "=>", "?", ":", ".", "*", "@", "`", "++", "--", "...", ")", "]",
		"as", "async", "await", "class", "declare", "delete", "do", "else", "extends", "for", "if", "keyof", "new", "readonly",
		"satisfies", "typeof", "void", "while", "with", "yield":
		return true
	case "+", "-":
		return !isOperand(before)
	}
	return false
}
