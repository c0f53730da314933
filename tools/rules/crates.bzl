"""The machine's Rust toolchain, the crates in native/Cargo.lock, and the rule that builds with them."""

load(":execute.bzl", "copy_notices", "execute")

_TOOLCHAIN_BUILD = """
package(default_visibility = ["//visibility:public"])
exports_files(["cargo", "rustc", "version"])
filegroup(name = "notices", srcs = glob(["notices/**"]))
"""

def _rust_toolchain_impl(ctx):
    # rustup's proxies need the user's home, which actions do not have.
    sysroot = execute(ctx, ["rustc", "--print", "sysroot"])
    for program in ("cargo", "rustc"):
        ctx.watch(sysroot + "/bin/" + program)
        ctx.symlink(sysroot + "/bin/" + program, program)
    ctx.file("version", execute(ctx, ["./rustc", "--version", "--verbose"]))
    if ctx.path(sysroot + "/share/doc/rust").exists:
        copy_notices(ctx, sysroot + "/share/doc/rust", "notices/std")
    ctx.file("BUILD.bazel", _TOOLCHAIN_BUILD)

rust_toolchain = repository_rule(
    doc = "Links to cargo and rustc, so that actions depend on their version and not on their path.",
    implementation = _rust_toolchain_impl,
    environ = ["RUSTUP_TOOLCHAIN"],
    configure = True,
)

_CRATES_BUILD = """
package(default_visibility = ["//visibility:public"])
exports_files(["config.toml"])
filegroup(name = "sources", srcs = glob(["vendor/**"]))
filegroup(name = "headers", srcs = glob(["include/**"]))
filegroup(name = "notices", srcs = glob(["notices/**"]))
"""

def _crates_impl(ctx):
    for name in ("Cargo.toml", "Cargo.lock"):
        ctx.file(name, ctx.read(Label("//native:" + name)), executable = False)
    ctx.file("src/lib.rs")
    ctx.file("config.toml", execute(ctx, ["cargo", "vendor", "--locked", "--versioned-dirs", "vendor"]), executable = False)

    execute(ctx, ["mkdir", "include"])
    tree = execute(ctx, ["cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--no-dedupe", "--format={p} {l}"])
    linked = sorted({line: None for line in tree.splitlines()[1:]})
    ctx.file("notices/crates.txt", "\n".join(linked) + "\n", executable = False)
    for line in linked:
        name, version = line.split(" ")[:2]
        folder = "%s-%s" % (name, version.removeprefix("v"))
        copy_notices(ctx, "vendor/" + folder, "notices/" + folder)
        if name.endswith("_capi"):
            execute(ctx, ["cp", "-R", "vendor/%s/bindings/c" % folder, "include/" + name])
    ctx.file("BUILD.bazel", _CRATES_BUILD)

crates = repository_rule(
    doc = "The locked crates' sources, their licences, and their C headers laid out as in native/out.",
    implementation = _crates_impl,
)

# Cargo reads settings from every parent folder, so it works outside Bazel's, which lie in the user's home.
_CARGO_BUILD = """
set -euo pipefail
cargo=$PWD/$1 rustc=$PWD/$2 config=$PWD/$3 archive=$PWD/$5
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/.cargo"
cp "$config" "$work/.cargo/config.toml"
ln -s "${config%/*}/vendor" "$work/vendor"
for file in "${@:6}"; do
  install -D "$file" "$work/${file#"$4"/}"
done
cd "$work"
CARGO_HOME=$work/home RUSTC=$rustc RUSTFLAGS=--remap-path-prefix=$work=native \\
  "$cargo" build --quiet --release --offline --locked
cp "target/release/${archive##*/}" "$archive"
"""

def _two_cpus(_os, _inputs):
    return {"cpu": 2, "memory": 2048}

def _cargo_static_library_impl(ctx):
    archive = ctx.actions.declare_file("lib%s.a" % ctx.label.name)
    tools = [ctx.file._cargo, ctx.file._rustc, ctx.file._config]
    ctx.actions.run_shell(
        command = _CARGO_BUILD,
        arguments = [file.path for file in tools] + [ctx.label.package] + [file.path for file in [archive] + ctx.files.srcs],
        inputs = tools + ctx.files.srcs + ctx.files._crates + ctx.files._version,
        outputs = [archive],
        mnemonic = "Cargo",
        progress_message = "Compiling Rust library %{output}",
        resource_set = _two_cpus,
        use_default_shell_env = True,
    )
    return DefaultInfo(files = depset([archive]))

cargo_static_library = rule(
    doc = "Builds the package's crate, whose name the target has, as a static library.",
    implementation = _cargo_static_library_impl,
    attrs = {
        "srcs": attr.label_list(allow_files = True),
        "_cargo": attr.label(default = "@rust//:cargo", allow_single_file = True),
        "_config": attr.label(default = "@crates//:config.toml", allow_single_file = True),
        "_crates": attr.label(default = "@crates//:sources"),
        "_rustc": attr.label(default = "@rust//:rustc", allow_single_file = True),
        "_version": attr.label(default = "@rust//:version", allow_single_file = True),
    },
)
