//go:build !linux

package loop

// Only Linux is asked for these. Elsewhere they stay as the neutral machine has them.

func readLoad(*Load)              {}
func readMemory(*Memory)          {}
func readProcessors() []Processor { return nil }
func keepNewlines(int)            {}
