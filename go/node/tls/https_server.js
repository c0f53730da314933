// https://nodejs.org/api/https.html#class-httpsserver
"use strict";

const { callable } = require("../errors");
const http = require("../http/server.js");
const tls = require("./server.js");

const rejection = Symbol.for("nodejs.rejection");

class Server extends tls.Server {
  /** @param {any[]} args The options and a listener of requests, both optional. */
  constructor(...args) {
    const [options, listener] = http.serverArguments(args[0], args[1]);
    const protocols = options.ALPNProtocols || options.ALPNCallback ? undefined : { ALPNProtocols: ["http/1.1"] };
    super({ noDelay: true, ...options, ...protocols }, http.connectionListener);
    http.configure(this, options);
    if (listener) this.on("request", listener);
    this.on("tlsClientError", (error, socket) => this.emit("clientError", error, socket) || socket.destroy(error));
  }
}

// These reach only for what net.Server and http.configure provide.
for (const key of ["close", "closeAllConnections", "closeIdleConnections", "setTimeout", rejection]) {
  Object.defineProperty(Server.prototype, key, { ...Object.getOwnPropertyDescriptor(http.Server.prototype, key) });
}

exports.Server = callable(Server);
