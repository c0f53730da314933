package goja

// A stringJoiner is a StringBuilder that does not copy long pieces until the end. So a result
// that would be too long is refused before it has filled the memory.
type stringJoiner struct {
	short StringBuilder
	long  []longPiece
	// longLength is the sum of the lengths in long.
	longLength int
}

// A longPiece comes before the code unit of short at its position.
type longPiece struct {
	position int
	units    codeUnits
}

func (r *Runtime) newStringJoiner() stringJoiner { return stringJoiner{short: r.newStringBuilder()} }

func (j *stringJoiner) write(piece codeUnits) {
	const longestCopied = 256
	if piece.length() <= longestCopied {
		j.short.writeUnits(piece)
		return
	}
	j.longLength += piece.length()
	toStringLen(j.short.length() + j.longLength)
	j.long = append(j.long, longPiece{j.short.length(), piece})
}

func (j *stringJoiner) String() String {
	if j.long == nil {
		return j.short.String()
	}
	r, short := j.short.owner, j.short.units()
	widest := short
	for _, piece := range j.long {
		if piece.units.wide != nil {
			widest = piece.units
		}
	}
	b, copied := r.builderFor(int64(short.length()+j.longLength), widest), 0
	for _, piece := range j.long {
		r.vm.checkInterrupt()
		b.writeUnits(short.slice(copied, piece.position))
		b.writeUnits(piece.units)
		copied = piece.position
	}
	b.writeUnits(short.slice(copied, short.length()))
	return b.String()
}
