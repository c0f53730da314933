"""The gates on web-platform-tests and on Node's tests."""

_RUNNER = "//runner/cmd/test262-runner"
_SHELL = "//go/cmd/plover"
_ARCHIVES = {"node": "@node_tests//:archive", "web": "@wpt//:archive"}

def conformance_test(name, suite, stability = False, **kwargs):
    """An sh_test that runs the files of a suite's baseline, each in a process of the shell.

    Args:
        name: the target's name.
        suite: "web" or "node".
        stability: fail when a recorded failure's outcome varies, and not only on a regression.
        **kwargs: passed on to sh_test.
    """
    native.sh_test(
        name = name,
        srcs = ["//tools:conformance_test.sh"],
        args = ["$(rootpath %s)" % _RUNNER, "$(rootpath %s)" % _SHELL, "$(rootpaths %s)" % _ARCHIVES[suite], suite] +
               (["--stability"] if stability else []),
        data = [_RUNNER, _SHELL, _ARCHIVES[suite], "//tools:gates.sh", "//baselines:%s.json" % suite],
        timeout = "eternal",
        tags = ["conformance", "cpu:2"],
        **kwargs
    )
