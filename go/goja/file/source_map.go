package file

// original looks a place up in the source map. The map's reader does not check the indices
// in a map, which a script can write, so a place that it fails on counts as unmapped.
func (fl *File) original(generatedRow, generatedColumn int) (source, name string, row, column int, ok bool) {
	defer func() { _ = recover() }()
	return fl.sourceMap.Source(generatedRow, generatedColumn)
}
