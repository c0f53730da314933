name: QuickJS
version: [qjs, -h]
command: [qjs, --std, --no-unhandled-rejection, --include, "{harness}", --script, "{file}"]
module_command: [qjs, --std, --no-unhandled-rejection, --include, "{harness}", --module, "{file}"]
prelude: |
  (function (std) {
    delete globalThis.std;
    delete globalThis.os;
    var host = {
      global: globalThis,
      gc: function () { std.gc(); },
      evalScript: function (source) { return std.evalScript(source); },
      detachArrayBuffer: function (buffer) { if (!buffer.detached) buffer.transfer(); },
    };
    Object.defineProperty(globalThis, "$262", { value: host, writable: true, configurable: true });
  })(std);
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
    createRealm: the shell has no way to make a realm
  flags:
    CanBlockIsFalse: the main agent can always block
