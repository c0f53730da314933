package goja

import (
	"runtime"
	"testing"
)

// Each script makes 16 MB or more, and keeps almost none of it.
func TestDeadStorageIsGivenBack(t *testing.T) {
	const allowed = 4 << 20
	for _, source := range []string{
		`for (let i = 0; i < 16; i++) { const key = i + "x".repeat(1e6); globalThis[key] = 1; delete globalThis[key]; }`,
		`kept = Array(1e6).fill(0); kept.length = 0`,
		`kept = Array(1e6).fill(0); kept.length = 3`,
		`kept = Array(1e6).fill(0); while (kept.length) kept.pop()`,
		`kept = Array(1e6).fill(0); while (kept.length > 1) kept.shift()`,
		`kept = Array(1e6).fill(0); kept.splice(0, 1e6 - 2); 0`,
		`kept = Array(1e6).fill(0); kept.splice(1); 0`,
		`for (let i = 0; i < 16; i++) ({})["key" + i + "x".repeat(1e6)] = 1`,
		`for (let i = 0; i < 16; i++) ({})[("key" + i).padEnd(1e6).slice(0, 6)] = 1`,
	} {
		r, before := New(), liveHeap()
		mustEvaluate(t, r, source)
		if grown := int64(liveHeap()) - int64(before); grown > allowed {
			t.Errorf("%s keeps %d bytes", source, grown)
		}
		runtime.KeepAlive(r)
	}
}
