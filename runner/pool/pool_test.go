package pool

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/plover-js/plover/runner/job"
	"github.com/plover-js/plover/runner/result"
	"github.com/plover-js/plover/runner/skip"
	"github.com/plover-js/plover/runner/suite"
)

// waiting is an engine on which a.js cannot end until b.js has run.
type waiting chan struct{}

func (w waiting) Close() {}

func (w waiting) Run(ctx context.Context, j job.Job) (job.Outcome, error) {
	if j.File == "b.js" {
		close(w)
	}
	select {
	case <-w:
		return job.Outcome{}, nil
	case <-ctx.Done():
		return job.Outcome{}, ctx.Err()
	}
}

func TestAWaitingTestHoldsUpNoOther(t *testing.T) {
	for includes, size := range map[string]int{"[]": 2, "[atomicsHelper.js]": 1} {
		s := &suite.Suite{Root: t.TempDir()}
		for name, text := range map[string]string{"a.js": "/*---\nincludes: " + includes + "\n---*/", "b.js": "/*---\nflags: [raw]\n---*/"} {
			if err := os.WriteFile(filepath.Join(s.Root, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		engine := make(waiting)
		p := Pool{Suite: s, Skips: &skip.Policy{Suite: s}, Size: size, NewEngine: func() job.Engine { return engine }}
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		files, err := p.Run(ctx, []string{"a.js", "b.js"})
		cancel()
		if err != nil || len(files) != 2 || files[0].File != "a.js" || files[0].Status != result.Pass {
			t.Errorf("with the includes %s: got %+v, %v", includes, files, err)
		}
	}
}
