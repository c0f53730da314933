name: QuickJS
version: [qjs, -h]
command: [qjs, --std, --no-unhandled-rejection, --include, "{harness}", --eval, runTest(), "{file}"]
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
    // The shell's own report of an exception leaves out the name of its constructor.
    globalThis.runTest = function () {
      delete globalThis.runTest;
      try {
        std.loadScript(scriptArgs[0]);
      } catch (error) {
        std.err.puts(Object(error) === error ? error.constructor.name + ": " + error.message : "the value " + String(error));
        std.exit(1);
      }
    };
  })(std);
absent:
  host:
    agent: the adapter lacks it
    AbstractModuleSource: the adapter lacks it
    IsHTMLDDA: the adapter lacks it
    createRealm: the shell has no way to make a realm
  flags:
    CanBlockIsTrue: the main agent can never block
