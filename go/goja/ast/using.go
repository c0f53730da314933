package ast

// UsingKind says whether a constant declaration disposes of its value.
type UsingKind uint8

// The kinds of `const`, `using` and `await using`.
const (
	UsingNone UsingKind = iota
	UsingSync
	UsingAsync
)
