// https://nodejs.org/api/http.html#class-httpagent. Packages override its methods and read its lists, so those are as documented.
"use strict";

const { getContext, setContext } = require("../../builtin/loop");
const EventEmitter = require("../events");
const net = require("../net");
const { exposeMethods } = require("../stream/lifecycle.js");
const { Subscriptions } = require("../stream/pipe.js");
const errors = require("./errors.js");

/** @typedef {Record<string, any[]>} Lists By the name of an origin. There are no empty ones. */

/** @type {WeakMap<object, { options: any, context: unknown }>} What a queued request was added with. */
const queued = new WeakMap();

/**
 * @param {Lists} lists
 * @param {string} name
 * @param {any} item
 */
function removeFrom(lists, name, item) {
  const list = lists[name];
  const index = list?.indexOf(item) ?? -1;
  if (index >= 0) list.splice(index, 1);
  if (list?.length === 0) delete lists[name];
}

/**
 * The options of a request, with the agent's over them and the name for TLS's SNI.
 * @param {any} agent
 * @param {any} request
 * @param {any} given
 */
function connectionOptions(agent, request, given) {
  const options = { __proto__: null, ...given, ...agent.options };
  if (options.socketPath) options.path = options.socketPath;
  if (!options.servername && options.servername !== "") {
    const header = request.getHeader?.("host");
    if (header) errors.validateString(header, "options.headers.host");
    const name = !header ? options.host : header.startsWith("[") ? header.slice(1).split("]")[0] : header.split(":")[0];
    options.servername = net.isIP(name) ? "" : name;
  }
  return options;
}

/**
 * @param {any} agent
 * @param {any} request
 * @param {any} socket
 */
function giveSocket(agent, request, socket) {
  request.onSocket(socket);
  if (request.timeout !== undefined && request.timeout !== (agent.options.timeout || 0)) socket.setTimeout?.(request.timeout);
}

/**
 * @param {any} request
 * @param {() => void} action Runs in the async context that made the request.
 */
function onBehalfOf(request, action) {
  const outer = getContext();
  setContext(queued.get(request)?.context);
  try {
    action();
  } finally {
    setContext(outer);
  }
}

/**
 * @this {any}
 * @param {any} _error Nobody waits for an idle socket.
 */
function dropIdleSocket(_error) {
  this.destroy();
  this.emit("agentRemove");
}

/**
 * A socket is free: it goes to the next request, to the pool, or is closed.
 * @this {any}
 * @param {any} socket
 * @param {any} options
 */
function recycle(socket, options) {
  if (!socket.writable) return void socket.destroy();
  const name = this.getName(options);
  const next = this.requests[name]?.[0];
  if (next) {
    removeFrom(this.requests, name, next);
    return onBehalfOf(next, () => giveSocket(this, next, socket));
  }
  const idle = this.freeSockets[name]?.length ?? 0;
  const hasRoom =
    idle < this.maxFreeSockets &&
    idle + (this.sockets[name]?.length ?? 0) <= this.maxSockets &&
    this.totalSocketCount <= this.maxTotalSockets;
  // At the limit, an idle socket would starve the requests for other origins.
  const starves = this.totalSocketCount >= this.maxTotalSockets && Object.keys(this.requests).length > 0;
  if (!this.keepAlive || !socket._httpMessage?.shouldKeepAlive || !hasRoom || starves || !this.keepSocketAlive(socket))
    return void socket.destroy();
  socket._httpMessage = null;
  removeFrom(this.sockets, name, socket);
  (this.freeSockets[name] ??= []).push(socket);
  socket.once("error", dropIdleSocket);
}

/**
 * @param {any} agent
 * @param {any} socket
 * @param {any} options
 */
function adopt(agent, socket, options) {
  const name = agent.getName(options);
  (agent.sockets[name] ??= []).push(socket);
  agent.totalSocketCount++;
  const on = new Subscriptions();
  const leave = () => {
    agent.totalSocketCount--;
    agent.removeSocket(socket, options);
  };
  on.add(socket, "free", () => agent.emit("free", socket, options));
  on.add(socket, "close", leave, "once");
  on.add(socket, "timeout", () => agent.freeSockets[name]?.includes(socket) && socket.destroy());
  on.add(socket, "agentRemove", () => {
    on.clear();
    leave();
  });
  if (socket.encrypted && agent.listenerCount("keylog") > 0) on.add(socket, "keylog", (line) => agent.emit("keylog", line, socket));
}

class Agent extends EventEmitter {
  static defaultMaxSockets = Infinity;

  /** @param {any} [given] */
  constructor(given) {
    super();
    // The path of a request is none for a socket.
    const options = (this.options = { __proto__: null, ...given, noDelay: given?.noDelay ?? true, path: null });
    this.defaultPort = options.defaultPort || 80;
    this.protocol = options.protocol || "http:";
    /** @type {Lists} */
    this.requests = Object.create(null);
    /** @type {Lists} */
    this.sockets = Object.create(null);
    /** @type {Lists} */
    this.freeSockets = Object.create(null);
    this.keepAlive = options.keepAlive || false;
    this.keepAliveMsecs = options.keepAliveMsecs || 1000;
    /** @type {number} */
    this.maxSockets = options.maxSockets || exports.Agent.defaultMaxSockets;
    this.maxFreeSockets = options.maxFreeSockets || 256;
    this.scheduling = options.scheduling || "lifo";
    errors.validateOneOf(this.scheduling, "scheduling", ["fifo", "lifo"]);
    if (options.maxTotalSockets !== undefined) errors.validateNumber(options.maxTotalSockets, "maxTotalSockets", 1);
    this.maxTotalSockets = options.maxTotalSockets ?? Infinity;
    this.totalSocketCount = 0;
    const buffer = options.agentKeepAliveTimeoutBuffer;
    this.agentKeepAliveTimeoutBuffer = Number.isFinite(buffer) && buffer >= 0 ? buffer : 1000;
    /** @type {import("./proxy.js").Proxy | undefined} */
    this._proxy = options.proxyEnv ? require("./proxy.js").proxyFor(options.proxyEnv, this.protocol) : undefined;
    this.on("free", recycle);
  }

  /**
   * @param {any[]} args Those of net.createConnection.
   * @returns {any}
   */
  createConnection(...args) {
    if (this._proxy?.serves(args[0])) return this._proxy.connect(args[1]);
    return net.createConnection(...args);
  }

  /** @param {any} [options] */
  getName(options = {}) {
    const { host, port, localAddress, family, socketPath } = options;
    let name = `${host || "localhost"}:${port || ""}:${localAddress || ""}`;
    if (family === 4 || family === 6) name += `:${family}`;
    return socketPath ? `${name}:${socketPath}` : name;
  }

  /**
   * @param {any} request
   * @param {any} given The options, or in the old form the host.
   * @param {number} [port]
   * @param {string} [localAddress]
   */
  addRequest(request, given, port, localAddress) {
    const options = connectionOptions(this, request, typeof given === "string" ? { host: given, port, localAddress } : given);
    const name = this.getName(options);
    let socket;
    while (!socket && this.freeSockets[name]) {
      const candidate = this.freeSockets[name].at(this.scheduling === "fifo" ? 0 : -1);
      removeFrom(this.freeSockets, name, candidate);
      if (candidate && !candidate.destroyed) socket = candidate;
    }
    if (socket) {
      this.reuseSocket(socket, request);
      giveSocket(this, request, socket);
      (this.sockets[name] ??= []).push(socket);
      return;
    }

    const hasRoom = (this.sockets[name]?.length ?? 0) < this.maxSockets;
    if (hasRoom && this.totalSocketCount < this.maxTotalSockets) {
      this.createSocket(request, options, (error, created) =>
        error ? request.onSocket(created, error) : giveSocket(this, request, created),
      );
      return;
    }
    queued.set(request, { options, context: getContext() });
    (this.requests[name] ??= []).push(request);
    if (hasRoom) Object.values(this.freeSockets)[0]?.[0]?.destroy();
  }

  /**
   * @param {any} request
   * @param {any} given
   * @param {(error: any, socket?: any) => void} callback
   */
  createSocket(request, given, callback) {
    const options = connectionOptions(this, request, given);
    const timeout = request.timeout || this.options.timeout;
    if (timeout) options.timeout = timeout;
    options._agentKey = this.getName(options);
    options.encoding = null;
    if (this.keepAlive) Object.assign(options, { keepAlive: true, keepAliveInitialDelay: this.keepAliveMsecs });

    let answered = false;
    /** @type {typeof callback} */
    const created = (error, socket) => {
      if (answered) return;
      answered = true;
      if (!error) adopt(this, socket, options);
      callback(error || null, socket);
    };
    const socket = this.createConnection(options, created);
    if (socket) created(null, socket);
  }

  /**
   * @param {any} socket
   * @param {any} options
   */
  removeSocket(socket, options) {
    const name = this.getName(options);
    removeFrom(this.sockets, name, socket);
    if (!socket.writable) removeFrom(this.freeSockets, name, socket);

    // Its place goes to a request for the same origin or, failing that, to one that only the total held back.
    const origin = [name, ...Object.keys(this.requests)].find(
      (key) => this.requests[key] && (this.sockets[key]?.length ?? 0) < this.maxSockets,
    );
    if (origin === undefined) return;
    const [request] = this.requests[origin];
    onBehalfOf(request, () => {
      this.createSocket(request, queued.get(request)?.options ?? options, (error, created) => {
        if (!error) return void created.emit("free");
        removeFrom(this.requests, origin, request);
        request.onSocket(created, error);
      });
    });
  }

  /** @param {any} socket */
  keepSocketAlive(socket) {
    socket.setKeepAlive?.(true, this.keepAliveMsecs);
    socket.unref?.();
    let timeout = this.options.timeout || 0;
    const hint = /^timeout=(\d+)/.exec(socket._httpMessage?.res?.headers["keep-alive"] ?? "");
    if (hint) {
      // Give up before the server does, or a request may cross its closing.
      const allowed = Number(hint[1]) * 1000 - this.agentKeepAliveTimeoutBuffer;
      if (allowed <= 0) return false;
      timeout = Math.min(timeout, allowed);
    }
    if (socket.timeout !== timeout) socket.setTimeout?.(timeout);
    return true;
  }

  /**
   * @param {any} socket
   * @param {any} request
   */
  reuseSocket(socket, request) {
    socket.removeListener("error", dropIdleSocket);
    request.reusedSocket = true;
    socket.ref?.();
  }

  destroy() {
    for (const socket of [...Object.values(this.freeSockets), ...Object.values(this.sockets)].flat()) socket.destroy();
  }
}

exposeMethods(Agent.prototype);

const CallableAgent = errors.callable(Agent);

/** @param {new (options: any) => any} Class */
function createGlobalAgent(Class) {
  const env = require("../process").env;
  return new Class({ keepAlive: true, scheduling: "lifo", timeout: 5000, proxyEnv: env.NODE_USE_ENV_PROXY === "1" ? env : undefined });
}

exports.Agent = CallableAgent;
exports.createGlobalAgent = createGlobalAgent;
