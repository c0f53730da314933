name: Deno
version: [deno, --version]
# Node's test/common would fail every test for the engine's own globals.
env: [DENO_NO_UPDATE_CHECK=1, NO_COLOR=1, NODE_TEST_KNOWN_GLOBALS=0]
worker: [deno, run, --quiet, --no-config, --no-remote, --allow-read, --v8-flags=--expose-gc, "{driver}"]
# Deno's node:vm ignores the hook for import(), so failures are run again in the main realm.
command: [deno, run, --quiet, --no-config, --no-remote, --allow-read, --v8-flags=--expose-gc, "{driver}", script, "{harness}", "{file}"]
module_command: [deno, run, --quiet, --no-config, --no-remote, --allow-read, --v8-flags=--expose-gc, "{driver}", module, "{harness}", "{file}"]
web_command: [deno, run, --quiet, --no-config, --no-remote, --allow-read, "--allow-net={host}", "--location={url}", "{driver}", "{file}", "{url}"]
# Deno makes no symbolic link under a grant of some paths only.
node_command: [deno, run, --quiet, --no-remote, --allow-all, --unstable-bare-node-builtins, --unstable-node-globals, --unstable-unsafe-proto, "{file}"]
node_test_command:
  [deno, test, --quiet, --no-check, --no-remote, --allow-all, --unstable-bare-node-builtins, --unstable-node-globals, --unstable-unsafe-proto, "{file}"]
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
  flags:
    CanBlockIsFalse: the main agent can always block
