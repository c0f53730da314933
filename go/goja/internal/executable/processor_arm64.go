package executable

const arenaSize = 1 << 27

// flush makes new code visible to the instruction caches.
//
//go:noescape
func flush(code []byte)
