//go:build tools

// Package rules keeps pinned in go.mod what only Bazel, or a test of the engine's, uses.
package rules

import (
	_ "github.com/bazelbuild/rules_go/go/runfiles"
	_ "golang.org/x/arch/arm64/arm64asm"
	_ "golang.org/x/arch/x86/x86asm"
)
