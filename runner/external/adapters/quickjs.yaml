name: QuickJS
version: [qjs, -h]
command: [qjs, --std, --no-unhandled-rejection, --include, "{harness}", --eval, runTest(), "{file}"]
module_command: [qjs, --std, --no-unhandled-rejection, --include, "{harness}", --eval, runTest(true), "{file}"]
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
    function fail(error) {
      var isObject = Object(error) === error;
      // Declaring globals comes before the first statement, but after parsing.
      if (isObject && /^(redeclaration of|cannot define variable) /.test(error.message)) std.out.puts("Test262:Started\n");
      std.err.puts(isObject ? error.constructor.name + ": " + error.message : "the value " + String(error));
      std.exit(1);
    }
    globalThis.runTest = function (isModule) {
      delete globalThis.runTest;
      try {
        if (isModule) import(scriptArgs[0]).catch(fail);
        else std.loadScript(scriptArgs[0]);
      } catch (error) {
        fail(error);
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
