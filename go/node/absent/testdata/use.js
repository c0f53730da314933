for (const name of ["child_process.spawn", "cluster.fork", "dgram.createSocket", "http2.connect", "v8.serialize", "worker_threads.Worker"]) {
  const [module, member] = name.split(".");
  const absent = require(module)[member];
  assert.throws(() => absent(), { code: "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM", message: `${name} is not available in Plover` });
  assert.throws(() => new (class extends absent {})(), { code: "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM" });
}
assert.equal(require("worker_threads").MessageChannel, MessageChannel);
assert.equal(require("worker_threads").isMainThread && require("cluster").isPrimary, true);
assert.equal(require("http2").constants.HTTP2_HEADER_STATUS, ":status");
