"""The Go files of libraries as data, for tests that read source."""

load("@io_bazel_rules_go//go:def.bzl", "GoArchive")

def _go_sources_impl(ctx):
    packages = depset(transitive = [library[GoArchive].transitive for library in ctx.attr.libraries]).to_list()
    files = [file for package in packages if not package.label.workspace_root for file in package.srcs if file.is_source]
    return DefaultInfo(files = depset(files), runfiles = ctx.runfiles(files))

go_sources = rule(
    doc = "Our own source files of some libraries, and of all that they import.",
    implementation = _go_sources_impl,
    attrs = {"libraries": attr.label_list(providers = [GoArchive])},
)
