name: Node
version: [node, --version]
worker: [node, --experimental-vm-modules, --expose-gc, --no-warnings, "{driver}"]
web_command: [node, --no-warnings, "{driver}", "{file}", "{url}"]
# Without a file, test/common's look at localStorage gives a warning that tests do not expect.
node_command: [node, "--localstorage-file={scratch}/storage", "{file}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
