name: Node
version: [node, --version]
worker: [node, --experimental-vm-modules, --expose-gc, --no-warnings, "{driver}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
