//go:build tools

// Package rules keeps rules_go, which only Bazel uses, pinned in go.mod.
package rules

import _ "github.com/bazelbuild/rules_go/go/runfiles"
