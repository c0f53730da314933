// node:os. Unless the host reveals the machine, it describes a neutral one.
"use strict";

const process = require("../process");
const native = require("./native");

const errors = () => require("../errors");
const memory = () => require("../process/native").memory();

/** @type {ReturnType<typeof native.system> | undefined} */
let knownSystem;
const system = () => (knownSystem ??= native.system());

const isWindows = process.platform === "win32";

function tmpdir() {
  const { TMPDIR, TMP, TEMP } = process.env;
  return (TMPDIR || TMP || TEMP || "/tmp").replace(/(?<=.)\/$/, "");
}

/** @param {{ encoding?: string }} [options] */
function userInfo(options) {
  const { uid, gid, username, homedir, shell } = native.account();
  const encoding = options?.encoding ?? "utf8";
  const encode = (/** @type {string} */ text) => {
    const bytes = require("../buffer").Buffer.from(text);
    return encoding === "buffer" ? bytes : bytes.toString(encoding);
  };
  return { __proto__: null, uid, gid, username: encode(username), homedir: encode(homedir), shell: isWindows ? null : encode(shell) };
}

function networkInterfaces() {
  const interfaces = native.interfaces();
  for (const address of Object.values(interfaces).flat()) if (address.scopeid === null) delete address.scopeid;
  return interfaces;
}

/** A runtime has no process of its own to schedule, so this is only remembered. */
let priority = 0;

/** @type {(pid: number, syscall: string) => void} */
function requireOwnProcess(pid, syscall) {
  if (pid === 0 || pid === process.pid) return;
  const info = { errno: -3, code: "ESRCH", message: "no such process", syscall };
  const message = `A system error occurred: ${syscall} returned ${info.code} (${info.message})`;
  throw errors().codedError(Error, "ERR_SYSTEM_ERROR", message, { name: "SystemError", info, errno: info.errno, syscall });
}

function getPriority(pid = 0) {
  errors().validateInt32(pid, "pid");
  requireOwnProcess(pid, "uv_os_getpriority");
  return priority;
}

/** @type {(pid: number, value?: number) => void} */
function setPriority(pid, value) {
  if (value === undefined) [pid, value] = [0, pid];
  errors().validateInt32(pid, "pid");
  errors().validateInt32(value, "priority", -20, 19);
  requireOwnProcess(pid, "uv_os_setpriority");
  priority = value;
}

/** Functions that also stand for their results, as in `${os.hostname}`. */
const facts = {
  arch: () => process.arch,
  availableParallelism: () => system().parallelism,
  endianness: () => (new Uint8Array(Uint16Array.of(1).buffer)[0] === 1 ? "LE" : "BE"),
  freemem: () => memory().machineFree,
  homedir: () => process.env[isWindows ? "USERPROFILE" : "HOME"] ?? native.account().homedir,
  hostname: () => system().hostname,
  machine: () => system().machine,
  platform: () => process.platform,
  release: () => system().release,
  tmpdir,
  totalmem: () => memory().machineTotal,
  type: () => system().type,
  uptime: () => native.load().uptime,
  version: () => system().version,
};
for (const fact of Object.values(facts)) Object.assign(fact, { [Symbol.toPrimitive]: () => fact() });

module.exports = {
  ...facts,
  cpus: () => native.processors(),
  getPriority,
  loadavg: () => native.load().averages,
  networkInterfaces,
  setPriority,
  userInfo,
  get constants() {
    return require("./constants.js");
  },
  EOL: isWindows ? "\r\n" : "\n",
  devNull: isWindows ? "\\\\.\\nul" : "/dev/null",
};
for (const name of ["EOL", "devNull"]) Object.defineProperty(module.exports, name, { writable: false });
