package execute

import (
	"slices"
	"strings"

	"github.com/plover-js/plover/runner/job"
)

// awaitJobs runs what Atomics.waitAsync has yet to deliver, until an asynchronous test reports its end.
func (x *execution) awaitJobs() error {
	r := x.host.Runtime
	for x.job.Async && r.ExpectsJobs() && !slices.ContainsFunc(x.outcome.Printed, endsAsyncTest) {
		<-r.JobArrived()
		if err := r.RunArrivedJobs(); err != nil {
			return err
		}
	}
	return nil
}

func endsAsyncTest(line string) bool {
	return line == job.AsyncComplete || strings.HasPrefix(line, job.AsyncFailurePrefix)
}
