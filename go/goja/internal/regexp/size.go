package regexp

// Size estimates the bytes that the pattern and a program for it take.
func (re *Regexp) Size() int64 {
	const fixed, perUnit = 1 << 9, 48
	return fixed + perUnit*int64(len(re.source))
}
