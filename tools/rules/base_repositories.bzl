"""What rules_go loads, supplied from Bazel itself and from the system's packages."""

load(":execute.bzl", "execute")

# A .bzl file cannot export a global under the global's own name, hence the detour.
_GLOBALS = "built_in = struct(CcInfo = CcInfo, cc_common = cc_common)\n"

def _aliases_impl(ctx):
    ctx.file("BUILD.bazel")
    ctx.file("globals.bzl", _GLOBALS)
    for path, names in ctx.attr.files.items():
        ctx.file(path.rpartition("/")[0] + "/BUILD.bazel")
        lines = ['load("//:globals.bzl", "built_in")']
        for name in names:
            lines.append("%s = %s.%s" % (name, "built_in" if name in ("CcInfo", "cc_common") else "native", name))
        ctx.file(path, "\n".join(lines) + "\n")

_aliases = repository_rule(
    doc = "Offers rules that Bazel 7 has built in under the names that newer rule sets load.",
    implementation = _aliases_impl,
    attrs = {"files": attr.string_list_dict()},
)

_SKYLIB = "usr/share/bazel/tools/skylib"

# Package lists of its own let apt fetch a package without being root.
_APT_DOWNLOAD = """
set -e
mkdir -p apt/lists/partial
options=(-qq -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)")
apt-get "${options[@]}" update || true
(cd apt && apt-get "${options[@]}" download bazel-skylib)
dpkg-deb --extract apt/bazel-skylib_*.deb apt
"""

def _skylib_impl(ctx):
    if ctx.path("/" + _SKYLIB).exists:
        execute(ctx, ["cp", "-R", "/%s/." % _SKYLIB, "."])
    elif ctx.which("apt-get") and ctx.execute(["bash", "-c", _APT_DOWNLOAD]).return_code == 0:
        execute(ctx, ["cp", "-R", "apt/%s/." % _SKYLIB, "."])
    else:
        ctx.download_and_extract(
            url = "https://github.com/bazelbuild/bazel-skylib/releases/download/1.6.1/bazel-skylib-1.6.1.tar.gz",
            sha256 = "9f38886a40548c6e96c106b752f242130ee11aaa068a56ba7e56f4511f33e4f2",
        )
    ctx.delete("apt")

_skylib = repository_rule(
    doc = "Skylib from Debian's package, installed or not, or else the release that rules_go pins.",
    implementation = _skylib_impl,
)

# buildifier: disable=unnamed-macro
def base_repositories():
    """Declares the repositories that rules_go would otherwise download."""
    _skylib(name = "bazel_skylib")
    _aliases(
        name = "rules_cc",
        files = {
            "cc/common/cc_common.bzl": ["cc_common"],
            "cc/common/cc_info.bzl": ["CcInfo"],
            "cc/defs.bzl": ["cc_binary", "cc_import", "cc_library", "cc_test", "cc_toolchain", "cc_toolchain_suite"],
        },
    )
    _aliases(name = "rules_python", files = {"python/defs.bzl": ["py_binary", "py_library", "py_test"]})
    _aliases(name = "rules_shell", files = {"shell/sh_binary.bzl": ["sh_binary"], "shell/sh_test.bzl": ["sh_test"]})
