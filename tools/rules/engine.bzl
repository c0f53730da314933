"""The build action that gives an engine package its share of goja's source."""

_ASSEMBLE = """
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$1" -upstream "$2" -engine "$3" -out "$work"
for output in "${@:5}"; do
  file=${output#"$4/$3"/}
  [[ -e $work/$file ]] || { echo "The engine no longer has $file: run tools/generate." >&2; exit 1; }
  cp "$work/$file" "$output"
done
"""

def _upstream_files_impl(ctx):
    outputs = [ctx.actions.declare_file(name) for name in ctx.attr.names]
    ctx.actions.run_shell(
        command = _ASSEMBLE,
        arguments = [
            ctx.executable._assemble.path,
            ctx.attr._goja.label.workspace_root,
            ctx.attr._patches.label.package,
            ctx.bin_dir.path,
        ] + [file.path for file in outputs],
        inputs = ctx.files.ours + ctx.files._goja + ctx.files._patches + [ctx.executable._assemble],
        outputs = outputs,
        mnemonic = "AssembleEngine",
        progress_message = "Assembling goja's files for %{label}",
        use_default_shell_env = True,
    )
    return DefaultInfo(files = depset(outputs))

upstream_files = rule(
    doc = "Runs tools/assemble over the pinned goja and keeps the named files of this package.",
    implementation = _upstream_files_impl,
    attrs = {
        "names": attr.string_list(),
        "ours": attr.label_list(allow_files = True, doc = "The package's own files, whose directives drop parts of goja's."),
        # Nothing is cross-compiled, and "exec" would build Go's standard library once more.
        "_assemble": attr.label(default = "//tools/assemble", executable = True, cfg = "target"),
        "_goja": attr.label(default = "@com_github_dop251_goja//:source"),
        "_patches": attr.label(default = "//go/goja:patches"),
    },
)
