package compile

import (
	"container/list"
	"sync"

	"github.com/dop251/goja/proposal"
)

// maxCachedSource is how many bytes of source the process keeps compiled. A runtime holds on to the
// code that it uses whatever the cache drops.
const maxCachedSource = 32 << 20

// entryOverhead stands for what even an empty module takes.
const entryOverhead = 1 << 10

var shared = cache{limit: maxCachedSource}

// key has the whole text, so that no runtime can be given code that it could not have read.
type key struct {
	Source
	proposals proposal.Set
}

func (k key) size() int {
	return len(k.Name) + len(k.Text) + len(k.TSConfig) + len(k.SourceMap) + entryOverhead
}

type entry struct {
	key  key
	code *Code
}

// cache drops what was used longest ago.
type cache struct {
	limit int

	mu      sync.Mutex
	size    int
	byKey   map[key]*list.Element
	recency list.List
}

func (c *cache) get(k key) *Code {
	c.mu.Lock()
	defer c.mu.Unlock()
	element := c.byKey[k]
	if element == nil {
		return nil
	}
	c.recency.MoveToFront(element)
	return element.Value.(entry).code
}

func (c *cache) put(k key, code *Code) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if k.size() > c.limit || c.byKey[k] != nil {
		return
	}
	if c.byKey == nil {
		c.byKey = map[key]*list.Element{}
	}
	c.byKey[k] = c.recency.PushFront(entry{k, code})
	for c.size += k.size(); c.size > c.limit; {
		oldest := c.recency.Remove(c.recency.Back()).(entry).key
		delete(c.byKey, oldest)
		c.size -= oldest.size()
	}
}
