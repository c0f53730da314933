package result

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Shard is one of Total parts of a selection, counted from 0. The zero Shard is the whole.
type Shard struct {
	Index int `json:"index"`
	Total int `json:"total"`
}

// ParseShard reads "I/N".
func ParseShard(text string) (Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(first)
	total, totalErr := strconv.Atoi(second)
	if indexErr != nil || totalErr != nil || index < 0 || index >= total {
		return Shard{}, fmt.Errorf("%q is not I/N with I from 0 to N-1", text)
	}
	if total == 1 {
		return Shard{}, nil
	}
	return Shard{index, total}, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Total) }

// Take deals names out like cards and returns this shard's, so that shards
// differ in size by at most one and each gets its part of every slow folder.
func (s Shard) Take(names []string) []string {
	if s.Total == 0 {
		return names
	}
	var taken []string
	for i, name := range names {
		if i%s.Total == s.Index {
			taken = append(taken, name)
		}
	}
	return taken
}

// Merge joins runs of one engine. All the shards of a selection merge into the run of the whole.
func Merge(runs []*Run) (*Run, error) {
	if len(runs) == 1 {
		return runs[0], nil
	}
	merged := &Run{}
	var partial, selections []string
	shards := map[int][]int{} // the indexes seen for each total
	for _, run := range runs {
		merged.Engine = cmp.Or(merged.Engine, run.Engine)
		if run.Engine != "" && run.Engine != merged.Engine {
			return nil, fmt.Errorf("they are from different engines, %q and %q", merged.Engine, run.Engine)
		}
		merged.Files = append(merged.Files, run.Files...)
		selections = append(selections, run.Selection)
		if run.Partial != "" {
			partial = append(partial, run.Partial)
		}
		if s := run.Shard; s.Total != 0 && !slices.Contains(shards[s.Total], s.Index) {
			shards[s.Total] = append(shards[s.Total], s.Index)
		}
	}
	for total, seen := range shards {
		if len(seen) < total {
			partial = append(partial, fmt.Sprintf("%d of %d shards", len(seen), total))
		}
	}
	if slices.Sort(selections); len(selections) > 0 && selections[0] != "" {
		merged.Selection = strings.Join(slices.Compact(selections), " and ")
	}
	slices.Sort(partial)
	merged.Partial = strings.Join(slices.Compact(partial), "; ")
	return merged, merged.sort()
}
