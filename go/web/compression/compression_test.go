package compression_test

import (
	"testing"

	"github.com/plover-js/plover/go/builtin"
	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/web/compression"
	"github.com/plover-js/plover/go/web/timers"
)

func TestScripts(t *testing.T) {
	builtintest.Run(t, builtin.NewSet(compression.Package, timers.Package), "testdata/*.js")
}
