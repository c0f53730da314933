"""A suite of other people's tests as a declared input."""

# Bazel names the constraint when it refuses a gate, so the name is the advice.
_MISSING = """
package(default_visibility = ["//visibility:public"])
constraint_setting(name = "suite_source")
constraint_value(name = "{advice}", constraint_setting = ":suite_source")
filegroup(name = "archive", target_compatible_with = [":{advice}"])
"""

_FOUND = """
filegroup(name = "archive", srcs = ["{suite}.tar.gz"], visibility = ["//visibility:public"])
"""

def _suite_repository_impl(ctx):
    suite = ctx.attr.suite
    script = [ctx.path(Label("//tools:suite")), "--of", suite]
    for label in ("//tools:suite", "//tools:common.sh", "//tools:%s.pin" % suite):
        ctx.watch(Label(label))

    # A change to any place that the script looks in makes it look again.
    for place in ctx.execute(script + ["places"], working_directory = str(ctx.workspace_root)).stdout.splitlines():
        ctx.watch(place)
        if ctx.path(place).is_dir:
            ctx.watch_tree(place)

    result = ctx.execute(script + ["pack", ctx.path(suite + ".tar.gz")], working_directory = str(ctx.workspace_root), timeout = 3600)
    if result.return_code != 0:
        # buildifier: disable=print
        print("The gates on %s will be skipped.\n%s" % (suite, result.stderr))
    advice = "suite_not_found_set_%s_or_run_tools_suite" % ctx.attr.variable
    ctx.file("BUILD.bazel", (_FOUND if result.return_code == 0 else _MISSING).format(suite = suite, advice = advice))

suite_repository = repository_rule(
    doc = "The suite that tools/suite finds, as one archive: a sandbox of 54,000 files is slower to lay out than to unpack.",
    implementation = _suite_repository_impl,
    attrs = {
        "suite": attr.string(doc = "Its name to tools/suite.", mandatory = True),
        "variable": attr.string(doc = "The environment variable that names a checkout.", mandatory = True),
    },
    environ = ["NODE_TESTS_DIR", "TEST262_DIR", "TEST262_MIRROR", "TEST262_REF", "TEST262_REMOTE", "WPT_DIR"],
    configure = True,
)
