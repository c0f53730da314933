name: Deno
version: [deno, --version]
worker: [deno, run, --quiet, --no-config, --no-remote, --allow-read, --v8-flags=--expose-gc, "{driver}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
