"""The Test262 suite as a declared input, and the tests that run it."""

# Bazel names the constraint when it refuses a gate, so the name is the advice.
_MISSING = """
package(default_visibility = ["//visibility:public"])
constraint_setting(name = "suite_source")
constraint_value(name = "suite_not_found_set_TEST262_DIR_or_run_tools_suite", constraint_setting = ":suite_source")
filegroup(name = "archive", target_compatible_with = [":suite_not_found_set_TEST262_DIR_or_run_tools_suite"])
"""

_FOUND = """
filegroup(name = "archive", srcs = ["test262.tar.gz"], visibility = ["//visibility:public"])
"""

def _test262_suite_impl(ctx):
    script = ctx.path(Label("//tools:suite"))
    for label in ("//tools:suite", "//tools:common.sh", "//tools:test262.pin"):
        ctx.watch(Label(label))

    # A change to any place that the script looks in makes it look again.
    for place in ctx.execute([script, "places"], working_directory = str(ctx.workspace_root)).stdout.splitlines():
        ctx.watch(place)
        if ctx.path(place).is_dir:
            ctx.watch_tree(place)

    result = ctx.execute([script, "pack", ctx.path("test262.tar.gz")], working_directory = str(ctx.workspace_root), timeout = 3600)
    if result.return_code != 0:
        # buildifier: disable=print
        print("The Test262 gates will be skipped.\n" + result.stderr)
    ctx.file("BUILD.bazel", _FOUND if result.return_code == 0 else _MISSING)

test262_suite = repository_rule(
    doc = "The suite that tools/suite finds, as one archive: a sandbox of 54,000 files is slower to lay out than to unpack.",
    implementation = _test262_suite_impl,
    environ = ["TEST262_DIR", "TEST262_MIRROR", "TEST262_REF", "TEST262_REMOTE"],
    configure = True,
)

_RUNNER = "//runner/cmd/test262-runner"

def test262_test(name, suite, mode = "gate", **kwargs):
    """An sh_test that runs one suite against its baseline.

    Args:
        name: the target's name.
        suite: "default", "intl" or "temporal".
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
