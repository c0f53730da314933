package punycode_test

import (
	"testing"

	"github.com/plover-js/plover/go/builtin/builtintest"
	"github.com/plover-js/plover/go/node"
)

func TestScripts(t *testing.T) { builtintest.Run(t, node.All(), "testdata/*.js") }
