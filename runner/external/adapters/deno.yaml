name: Deno
version: [deno, --version]
env: [DENO_NO_UPDATE_CHECK=1]
worker: [deno, run, --quiet, --no-config, --no-remote, --allow-read, --v8-flags=--expose-gc, "{driver}"]
# Deno's node:vm ignores the hook for import(), so failures are run again in the main realm.
command: [deno, run, --quiet, --no-config, --no-remote, --allow-read, --v8-flags=--expose-gc, "{driver}", script, "{harness}", "{file}"]
module_command: [deno, run, --quiet, --no-config, --no-remote, --allow-read, --v8-flags=--expose-gc, "{driver}", module, "{harness}", "{file}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
