package intl

import "github.com/dop251/goja"

const (
	// cacheGeneration bounds a runtime's cache, which holds at most twice as many entries.
	cacheGeneration = 64
	// longestCachedTag keeps a script from filling the cache with huge keys.
	longestCachedTag = 128
)

// cache keeps recently used values. When the young generation is full it replaces the old one,
// so whatever has not been used for a whole generation is dropped.
type cache struct {
	young, old map[any]entry
	// The latest entry is found without hashing, which is most of the cost of a localeCompare.
	latest entry
}

type entry struct{ key, value any }

// cached returns the runtime's value for key, calling create if there is none. Keys of different
// types never collide. The value must depend on nothing but the key and the runtime's default locale.
func cached[K comparable, T any](vm *goja.Runtime, key K, create func() T) T {
	c := &stateOf(vm).cache
	if latest, ok := c.latest.key.(K); ok && latest == key {
		return c.latest.value.(T)
	}
	e, ok := c.young[key]
	if !ok {
		if e, ok = c.old[key]; !ok {
			e = entry{key, create()}
		}
		if c.young == nil || len(c.young) >= cacheGeneration {
			c.old, c.young = c.young, map[any]entry{}
		}
		c.young[key] = e
	}
	c.latest = e
	return e.value.(T)
}

// cachedFormatter returns the formatter that create makes from the arguments of a toLocale* method.
// It skips create only if no script could observe the arguments being read. kind tells the methods apart.
func cachedFormatter[T any](vm *goja.Runtime, kind string, locales, opts goja.Value, create func() T) T {
	type formatterKey struct {
		kind, tag string
		hasTag    bool
	}
	key := formatterKey{kind: kind}
	if tag, ok := locales.(goja.String); ok && tag.Length() <= longestCachedTag {
		key.tag, key.hasTag = tag.String(), true
	}
	if !goja.IsUndefined(opts) || !key.hasTag && !goja.IsUndefined(locales) {
		return create()
	}
	return cached(vm, key, create)
}
