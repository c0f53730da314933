name: Node
version: [node, --version]
worker: [node, --experimental-vm-modules, --expose-gc, --no-warnings, "{driver}"]
web_command: [node, --no-warnings, "{driver}", "{file}", "{url}"]
node_command: [node, "{file}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
