// expect pass sloppy,strict
/*---
description: bindings
---*/
["print", "$262"].forEach(function (name) {
  var property = Object.getOwnPropertyDescriptor(globalThis, name);
  assert(property.writable && property.configurable && !property.enumerable, name);
});
assert($262.global === globalThis);
assert($262.evalScript("let declared = 7; declared") === 7 && declared === 7);
try {
  $262.evalScript("var var");
  assert(false, "no early error");
} catch (error) {
  assert(error instanceof SyntaxError, error.message);
}
var buffer = new ArrayBuffer(8);
$262.detachArrayBuffer(buffer);
assert(buffer.byteLength === 0);
