package pool

import (
	"context"
	"iter"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plover-js/plover/runner/result"
)

// batch gathers the results of one call of Run or RunEach.
type batch struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	files  []result.File
	done   func()
	taken  atomic.Int64
	sync.WaitGroup
}

func (p *Pool) newBatch(ctx context.Context, size int) *batch {
	b := &batch{files: make([]result.File, size), done: p.Done}
	b.ctx, b.cancel = context.WithCancelCause(ctx)
	return b
}

// untaken yields the indexes of tests that no other worker has taken, until the batch ends.
func (b *batch) untaken(yield func(int) bool) {
	for i := int(b.taken.Add(1)) - 1; i < len(b.files) && b.ctx.Err() == nil && yield(i); i = int(b.taken.Add(1)) - 1 {
	}
}

// untakenRuns is untaken for several tests at a time. The runs grow shorter, so that the workers end together.
func (b *batch) untakenRuns(workers int) iter.Seq2[int, int] {
	const longest, turnsEach = 64, 32
	return func(yield func(first, end int) bool) {
		for b.ctx.Err() == nil {
			count := min(max((len(b.files)-int(b.taken.Load()))/(workers*turnsEach), 1), longest)
			end := int(b.taken.Add(int64(count)))
			if end-count >= len(b.files) || !yield(end-count, min(end, len(b.files))) {
				return
			}
		}
	}
}

func (b *batch) finish(i int, file result.File, err error) {
	if err != nil {
		b.cancel(err)
		return
	}
	b.files[i] = file
	if b.done != nil {
		b.done()
	}
}

// results waits for the workers.
func (b *batch) results() ([]result.File, error) {
	b.Wait()
	defer b.cancel(nil)
	return slices.DeleteFunc(b.files, func(f result.File) bool { return f.File == "" }), context.Cause(b.ctx)
}

// RunEach is Run for tests that start processes of their own. It uses only Size, Repeat and Done.
func (p *Pool) RunEach(ctx context.Context, names []string, run func(context.Context, string) (result.File, error)) ([]result.File, error) {
	b := p.newBatch(ctx, len(names))
	for range min(p.Size, len(names)) {
		b.Go(func() {
			for i := range b.untaken {
				file, err := p.repeat(b.ctx, names[i], run)
				b.finish(i, file, err)
			}
		})
	}
	return b.results()
}

// repeat returns the first failure among the repeats, if any, with the subtests that passed every time.
func (p *Pool) repeat(ctx context.Context, name string, run func(context.Context, string) (result.File, error)) (result.File, error) {
	began := time.Now()
	kept, err := run(ctx, name)
	for round := 1; round < p.Repeat && err == nil; round++ {
		var next result.File
		next, err = run(ctx, name)
		unstable := kept.Unstable || next.Status != kept.Status || !slices.Equal(next.PassedSubtests, kept.PassedSubtests)
		if kept.Status == result.Pass {
			kept = next
		} else if next.Status != result.Pass {
			kept.PassedSubtests = slices.DeleteFunc(kept.PassedSubtests, func(subtest string) bool {
				_, passed := slices.BinarySearch(next.PassedSubtests, subtest)
				return !passed
			})
		}
		kept.Unstable = unstable
	}
	kept.Elapsed = time.Since(began)
	return kept, err
}
