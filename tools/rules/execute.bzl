"""Running programs from repository rules."""

_SOURCES = {
    "cargo": "Install Rust from https://rustup.rs",
    "go": "Install Go from https://go.dev/dl",
    "rustc": "Install Rust from https://rustup.rs",
}

def execute(ctx, command, **kwargs):
    """Runs a command and fails, showing its errors, unless it succeeds.

    Args:
        ctx: the repository context.
        command: the program and its arguments.
        **kwargs: passed on to `ctx.execute`.

    Returns:
        The command's standard output, without surrounding white space.
    """
    program = str(command[0])
    if program in _SOURCES and not ctx.which(program):
        fail("%s is not on PATH. %s" % (program, _SOURCES[program]))
    result = ctx.execute(command, timeout = 3600, **kwargs)
    if result.return_code != 0:
        fail("%s failed:\n%s" % (" ".join([str(word) for word in command]), result.stderr))
    return result.stdout.strip()

def copy_notices(ctx, source, destination):
    """Copies the licence files at the top of one folder to another.

    Args:
        ctx: the repository context.
        source: the folder of a module, crate or toolchain.
        destination: a folder in the repository.
    """
    for file in ctx.path(source).readdir(watch = "no"):
        name = file.basename.upper()
        if not file.is_dir and name.startswith(("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "PATENTS", "UNLICENSE")):
            ctx.file(destination + "/" + file.basename, ctx.read(file, watch = "no"), executable = False, legacy_utf8 = False)
