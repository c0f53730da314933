"""Repositories for the modules in go.mod, fetched by the go command and checked against go.sum."""

load(":execute.bzl", "copy_notices", "execute")

_GOJA = "github.com/dop251/goja"
_RULES_GO = "github.com/bazelbuild/rules_go"

def _go(ctx, *args):
    return execute(ctx, ["go"] + list(args), environment = {"GOFLAGS": "-buildvcs=false", "GOWORK": "off"})

def _repository_name(module):
    """Returns the name that Gazelle expects, such as org_golang_x_text."""
    if module == _RULES_GO:
        return "io_bazel_rules_go"
    host, _, rest = module.lower().partition("/")
    name = "_".join(reversed(host.split(".")) + ([rest] if rest else []))
    return "".join([c if c.isalnum() else "_" for c in name.elems()])

def _go_modules_impl(ctx):
    for name in ("go.mod", "go.sum"):
        ctx.file(name, ctx.read(Label("//:" + name)), executable = False)
    paths = [module["Path"] for module in json.decode(_go(ctx, "mod", "edit", "-json"))["Require"]]
    _go(ctx, "mod", "download", *paths)
    _go(ctx, "build", "-o", "gazelle", "github.com/bazelbuild/bazel-gazelle/cmd/gazelle")

    lines = ['load("@plover//tools/rules:go_modules.bzl", "go_module")', "def go_module_repositories():"]
    for line in _go(ctx, "list", "-m", "-f", "{{.Path}} {{.Version}} {{.Dir}}", *paths).splitlines():
        path, version, folder = line.split(" ", 2)
        lines.append("    go_module(name = %r, path = %r, version = %r)" % (_repository_name(path), path, version))
        copy_notices(ctx, folder, "notices/" + path)
    copy_notices(ctx, _go(ctx, "env", "GOROOT"), "notices/std")
    ctx.file("repositories.bzl", "\n".join(lines) + "\n")
    ctx.file("BUILD.bazel", 'filegroup(name = "notices", srcs = glob(["notices/**"]), visibility = ["//visibility:public"])')

go_modules = repository_rule(
    doc = "Reads go.mod, and offers `go_module_repositories` in repositories.bzl and the modules' licences as `:notices`.",
    implementation = _go_modules_impl,
)

def _go_module_impl(ctx):
    for name in ("go.mod", "go.sum"):
        ctx.file(name, ctx.read(Label("@go_modules//:" + name)), executable = False)
    folder = json.decode(_go(ctx, "mod", "download", "-json", ctx.attr.path + "@" + ctx.attr.version))["Dir"]
    ctx.delete("go.mod")
    ctx.delete("go.sum")
    execute(ctx, ["cp", "-R", folder + "/.", "."])
    execute(ctx, ["chmod", "-R", "u+w", "."])

    if ctx.attr.path == _RULES_GO:
        # Module archives do not keep the run bit.
        execute(ctx, ["find", ".", "-name", "*.sh", "-exec", "chmod", "+x", "{}", "+"])
    elif ctx.attr.path == _GOJA:
        # Only ever compiled as part of //go/goja.
        ctx.file("BUILD.bazel", 'filegroup(name = "source", srcs = glob(["**"], ["BUILD.bazel", "WORKSPACE"]), visibility = ["//visibility:public"])\n' +
                                'exports_files(["go.mod", "go.sum"])')
    else:
        execute(ctx, ["find", ".", "-type", "f", "(", "-name", "BUILD", "-o", "-name", "BUILD.bazel", ")", "-delete"])

        # Gazelle finds an import's repository through go.mod, and ours lists every module.
        ctx.file("go.mod", ctx.read(Label("@go_modules//:go.mod")), executable = False)
        ctx.file("WORKSPACE")
        execute(ctx, [
            ctx.path(Label("@go_modules//:gazelle")),
            "-repo_root=.",
            "-go_prefix=" + ctx.attr.path,
            "-external=static",
            "-proto=disable_global",
            "-go_naming_convention=import",
            "-go_naming_convention_external=import",
        ])

go_module = repository_rule(
    doc = "One Go module, with BUILD files from Gazelle.",
    implementation = _go_module_impl,
    attrs = {"path": attr.string(), "version": attr.string()},
)
