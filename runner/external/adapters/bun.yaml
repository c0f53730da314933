name: Bun
version: [bun, --version]
# Node's test/common would fail every test for the engine's own globals.
env: [DO_NOT_TRACK=1, NODE_TEST_KNOWN_GLOBALS=0]
worker: [bun, --no-install, --expose-gc, "{driver}"]
# The global object of a node:vm context is not an ordinary one in Bun, so failures are run again in the main realm.
command: [bun, --no-install, --expose-gc, "{driver}", script, "{harness}", "{file}"]
module_command: [bun, --no-install, --expose-gc, "{driver}", module, "{harness}", "{file}"]
web_command: [bun, --no-install, "{driver}", "{file}", "{url}"]
node_command: [bun, --no-install, "{file}"]
node_test_command: [bun, test, --timeout=60000, "{file}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
