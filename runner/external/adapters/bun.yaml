name: Bun
version: [bun, --version]
env: [DO_NOT_TRACK=1]
worker: [bun, --no-install, --expose-gc, "{driver}"]
# The global object of a node:vm context is not an ordinary one in Bun, so failures are run again in the main realm.
command: [bun, --no-install, --expose-gc, "{driver}", script, "{harness}", "{file}"]
module_command: [bun, --no-install, --expose-gc, "{driver}", module, "{harness}", "{file}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
