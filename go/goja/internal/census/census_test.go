package census

import (
	"bytes"
	"reflect"
	"strings"
	"sync"
	"testing"
)

type node struct {
	next    *node
	text    string
	numbers []int64
	other   any
	named   map[string]*node
}

type guarded struct {
	mu   sync.Mutex //nolint:unused // it marks the type as shared
	data []byte
}

func TestTotal(t *testing.T) {
	const large = 1 << 20
	rules := &Rules{Packages: []string{reflect.TypeFor[node]().PkgPath()}}
	text, numbers := strings.Repeat("x", large), make([]int64, large/8)
	cycle := &node{text: text}
	cycle.next = &node{next: cycle, text: text[100:], other: cycle}
	for name, test := range map[string]struct {
		root *node
		want int64
	}{
		"a cycle with overlapping strings": {cycle, large},
		"capacity":                         {&node{numbers: numbers[:1]}, large},
		"a map and an interface":           {&node{named: map[string]*node{"a": {other: node{numbers: numbers}}, text: nil}}, 2 * large},
		"another package's type":           {&node{other: bytes.NewBufferString(text)}, 0},
		"anyone's type":                    {&node{other: map[string]any{"a": text}}, 0},
		"a shared type":                    {&node{other: &guarded{data: []byte(text)}}, 0},
	} {
		c := New(rules)
		c.Visit(test.root)
		if got := c.Total(func(int64) bool { return false }); got < test.want || got > test.want+1000 {
			t.Errorf("%s: got %d, want a little over %d", name, got, test.want)
		}
	}
}
