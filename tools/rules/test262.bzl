"""The tests that run Test262."""

load(":suites.bzl", "suite_repository")

def test262_suite(name):
    suite_repository(name = name, suite = "test262", variable = "TEST262_DIR")

_RUNNER = "//runner/cmd/test262-runner"

def test262_test(name, suite, mode = "gate", **kwargs):
    """An sh_test that runs one suite against its baseline.

    Args:
        name: the target's name.
        suite: "default", "intl", "temporal" or "staging".
        mode: "gate" fails on a regression; "stability" fails when a recorded failure's outcome varies;
            "unoptimized" gates a sample with each of the engine's optimisations off.
        **kwargs: passed on to sh_test.
    """
    native.sh_test(
        name = name,
        srcs = ["//tools:gate_test.sh"],
        args = [mode, "$(rootpath %s)" % _RUNNER, "$(rootpaths @test262//:archive)", suite],
        data = [_RUNNER, "@test262//:archive", "//tools:gates.sh", "//baselines:%s.json" % suite],
        timeout = "eternal",
        # The runner starts a worker for each CPU, so few gates should run at once.
        tags = ["test262", "cpu:2"],
        **kwargs
    )
