"""The Go rules that Gazelle writes: rules_go's, plus what the engine and the cgo packages need."""

load("@io_bazel_rules_go//go:def.bzl", _go_binary = "go_binary", _go_library = "go_library", _go_test = "go_test")
load(":engine.bzl", "upstream_files")
load(":version.bzl", "VERSION")

_UPSTREAM = "upstream_"

def _assembled(name, srcs):
    """Takes goja's files from a build action, never from the copies that tools/engine leaves in the checkout."""
    theirs = [src for src in srcs if src.startswith(_UPSTREAM)]
    if not theirs:
        return srcs
    upstream_files(
        name = name + "_upstream",
        names = theirs,
        ours = native.glob(["*.go"], exclude = [_UPSTREAM + "*"], allow_empty = True),
    )
    return [src for src in srcs if src not in theirs] + [name + "_upstream"]

def _include_option(option):
    """Points an option that names native/out/include at the same headers in @crates."""
    if not option.startswith("-I"):
        return option

    # Gazelle expands ${SRCDIR} to the package's path, and then puts that path in front once more.
    folder = option[2:].removeprefix(native.package_name() + "/")
    return "-I" + folder.replace("native/out/include", Label("@crates//:headers").workspace_root + "/include")

def go_library(name, srcs = [], **kwargs):
    """A go_library that may hold goja's files or call the native library.

    Args:
        name: the target's name.
        srcs: its files; those named upstream_* are goja's.
        **kwargs: passed on to rules_go.
    """
    if kwargs.get("cgo"):
        # The #cgo lines serve plain `go`; here //native brings the library and its link options.
        kwargs["cdeps"] = ["//native"]
        kwargs.pop("clinkopts", None)
        for key in ("copts", "cppopts"):
            kwargs[key] = [_include_option(word) for options in kwargs.get(key, []) for word in options.split(" ")]

    # The release archive gathers these with the sources.
    notices = native.glob(["**/LICENSE*", "**/NOTICE*"], exclude = ["**/testdata/**", "**/" + _UPSTREAM + "*"], allow_empty = True)
    _go_library(name = name, srcs = _assembled(name, srcs), data = kwargs.pop("data", []) + notices, **kwargs)

def go_test(name, srcs = [], **kwargs):
    """A go_test that may hold goja's own tests."""
    _go_test(name = name, srcs = _assembled(name, srcs), **kwargs)

def go_binary(name, x_defs = {}, **kwargs):
    """A go_binary whose variable `version`, if it has one, holds the project's version."""

    # The linker then drops the parts of ICU4X that nothing calls.
    _go_binary(name = name, x_defs = x_defs | {"version": VERSION}, gc_linkopts = ["-extldflags", "-Wl,--gc-sections"], **kwargs)
