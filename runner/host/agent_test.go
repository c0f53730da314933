package host_test

import (
	"strings"
	"testing"

	"github.com/plover-js/plover/runner/host"
	"github.com/plover-js/plover/runner/job"
)

func TestAgentsShareMemoryAndReport(t *testing.T) {
	h := host.New(&job.Job{}, nil)
	// Close must also end the second agent, which waits for ever.
	defer h.Close()
	got, err := h.Runtime.RunString(`
		$262.agent.start("$262.agent.receiveBroadcast(async (buffer, number) => {" +
			"const before = $262.agent.monotonicNow();" +
			"const outcome = await Atomics.waitAsync(new Int32Array(buffer), 0, 0, number).value;" +
			"$262.agent.report([outcome, $262.agent.monotonicNow() - before >= number]); })");
		$262.agent.start("$262.agent.receiveBroadcast((buffer) => Atomics.wait(new Int32Array(buffer), 0, 0))");
		$262.agent.broadcast(new SharedArrayBuffer(4), 20);
		let report;
		while ((report = $262.agent.getReport()) === null) $262.agent.sleep(1);
		report`)
	if err != nil || got.String() != "timed-out,true" {
		t.Fatalf("got %v, %v", got, err)
	}
}

func TestFailingAgentEndsTheTest(t *testing.T) {
	h := host.New(&job.Job{}, nil)
	defer h.Close()
	_, err := h.Runtime.RunString(`$262.agent.start("throw new RangeError('lost')"); for (;;) $262.agent.sleep(1)`)
	if err == nil || !strings.Contains(err.Error(), "an agent failed: RangeError: lost") {
		t.Fatalf("got %v", err)
	}
}
