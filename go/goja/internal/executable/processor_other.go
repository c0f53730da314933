//go:build !arm64

package executable

// arenaSize bounds the code of the process. It is one reservation, within which one instruction can jump anywhere.
const arenaSize = 1 << 30

func flush([]byte) {}
