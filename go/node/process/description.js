// What the process says of its own build.
"use strict";

const process = require("./index.js");

const config = () =>
  Object.freeze({
    target_defaults: Object.freeze({ default_configuration: "Release" }),
    variables: Object.freeze({
      asan: 0,
      host_arch: process.arch,
      target_arch: process.arch,
      node_module_version: Number(process.versions.modules),
      node_shared: false,
      node_use_openssl: true,
      v8_enable_i18n_support: "Intl" in globalThis ? 1 : 0,
      v8_enable_inspector: 0,
    }),
  });

const features = () => ({
  inspector: false,
  debug: false,
  uv: true,
  ipv6: true,
  tls_alpn: true,
  tls_sni: true,
  tls_ocsp: false,
  tls: true,
  openssl_is_boringssl: false,
  cached_builtins: true,
  require_module: true,
  quic: false,
  typescript: "transform",
});

/** NODE_OPTIONS is not read, so no flag is allowed in it. */
class NoFlags extends Set {
  add() {
    return this;
  }
}

/** Packages read a report's header to learn which C library's add-on to load. */
function report() {
  const getReport = () => ({
    header: {
      event: "JavaScript API",
      processId: process.pid,
      cwd: process.cwd(),
      commandLine: [...process.argv],
      nodejsVersion: process.version,
      arch: process.arch,
      platform: process.platform,
      componentVersions: { ...process.versions },
    },
    sharedObjects: [],
  });
  return { getReport, writeReport: require("../absent/stubs.js").absentFunction("process.report.writeReport") };
}

exports.allowedNodeEnvironmentFlags = () => Object.freeze(new NoFlags());
exports.config = config;
exports.features = features;
exports.report = report;
