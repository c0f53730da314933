"""The release archive. docs/release.md describes its layout."""

load("@bazel_skylib//lib:paths.bzl", "paths")
load("@io_bazel_rules_go//go:def.bzl", "GoArchive")
load(":version.bzl", "VERSION")

_ENGINE = "go/goja/"

def _below(file, folder):
    """Returns the part of an external file's path that follows a top-level folder of its repository."""
    return paths.relativize(file.path, file.owner.workspace_root + "/" + folder)

def _place_of_source(file):
    if file.short_path.startswith(_ENGINE):
        return "goja/" + file.short_path.removeprefix(_ENGINE)
    return "plover/" + file.short_path

def _release_archive_impl(ctx):
    layout = {file.short_path: file for file in ctx.files.docs}
    for program in ctx.attr.programs:
        layout["bin/" + program.label.name] = program[DefaultInfo].files_to_run.executable
    for file in ctx.files.module_files:
        layout[_place_of_source(file)] = file

    imported = ["std"]
    for package in depset(transitive = [target[GoArchive].transitive for target in ctx.attr.programs + ctx.attr.packages]).to_list():
        if package.label.workspace_root:
            imported.append(package.importpath)
            continue
        for file in list(package.srcs + package._embedsrcs) + package.runfiles.files.to_list():
            # The packing script assembles goja's own files, together with its go.mod and licences.
            if file.is_source and not file.owner.workspace_root:
                layout[_place_of_source(file)] = file
                if file.basename.startswith(("LICENSE", "NOTICE")):
                    layout["licenses/data/" + file.short_path] = file

    for file in ctx.files._go_notices:
        notice = _below(file, "notices")
        if [path for path in imported if (path + "/").startswith(paths.dirname(notice) + "/")]:
            layout["licenses/go/" + notice] = file
    for file in ctx.files._rust_notices:
        layout["licenses/rust/" + _below(file, "notices")] = file
    for file in ctx.files._headers:
        layout["plover/native/out/include/" + _below(file, "include")] = file
    layout["plover/native/out/lib/" + ctx.file.library.basename] = ctx.file.library

    manifest = ctx.actions.declare_file(ctx.label.name + ".manifest")
    ctx.actions.write(manifest, "".join(["%s\t%s\n" % (file.path, place) for place, file in layout.items()]))
    archive = ctx.actions.declare_file("plover-%s.tar.gz" % VERSION)
    ctx.actions.run(
        executable = ctx.file._pack,
        arguments = [manifest.path, ctx.executable._assemble.path, ctx.attr._goja.label.workspace_root, archive.path],
        inputs = layout.values() + ctx.files._goja + [manifest, ctx.executable._assemble, ctx.file._common],
        outputs = [archive],
        mnemonic = "ReleaseArchive",
        use_default_shell_env = True,
    )
    return DefaultInfo(files = depset([archive]))

release_archive = rule(
    doc = "Packs programs, the sources of every package of ours that they or `packages` import, and the licence notices.",
    implementation = _release_archive_impl,
    attrs = {
        "docs": attr.label_list(allow_files = True),
        "library": attr.label(allow_single_file = True),
        "module_files": attr.label_list(allow_files = True, doc = "Files of the two Go modules that belong to no Go package."),
        "packages": attr.label_list(providers = [GoArchive]),
        "programs": attr.label_list(providers = [GoArchive]),
        "_assemble": attr.label(default = "//tools/assemble", executable = True, cfg = "target"),
        "_common": attr.label(default = "//tools:common.sh", allow_single_file = True),
        "_go_notices": attr.label(default = "@go_modules//:notices"),
        "_goja": attr.label(default = "@com_github_dop251_goja//:source"),
        "_headers": attr.label(default = "@crates//:headers"),
        "_pack": attr.label(default = "//tools/release:pack.sh", allow_single_file = True),
        "_rust_notices": attr.label_list(default = ["@crates//:notices", "@rust//:notices"]),
    },
)
