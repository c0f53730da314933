name: Bun
version: [bun, --version]
worker: [bun, --no-install, --expose-gc, "{driver}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
