// Who the process is. A script may not change that, since the host's process would change with it.
"use strict";

const errors = require("../errors");
const native = require("./native");

const identity = native.identity();

/** @type {(id: any, name: string) => void} */
function validateId(id, name) {
  if (typeof id === "number") errors.validateUint32(id, name);
  else if (typeof id !== "string") throw errors.ERR_INVALID_ARG_TYPE(name, ["number", "string"], id);
}

/** @type {(kind: "User" | "Group", id: number | string) => void} */
function requireKnown(kind, id) {
  if (typeof id === "string" && native.lacksAccount(id, kind === "Group")) {
    throw errors.codedError(Error, "ERR_UNKNOWN_CREDENTIAL", `${kind} identifier does not exist: ${id}`);
  }
}

/** @param {string} syscall */
const refusal = (syscall) => Object.assign(new Error("EPERM, Operation not permitted"), { errno: -1, code: "EPERM", syscall });

/** @type {(syscall: string, kind: "User" | "Group", present: number) => (id: number | string) => void} */
const setter = (syscall, kind, present) => (id) => {
  validateId(id, "id");
  requireKnown(kind, id);
  if (id !== present) throw refusal(syscall);
};

/** @param {(number | string)[]} groups */
function setgroups(groups) {
  errors.validateArray(groups, "groups");
  groups.forEach((id, index) => validateId(id, `groups[${index}]`));
  for (const id of groups) requireKnown("Group", id);
  throw refusal("setgroups");
}

/** @type {(user: number | string, extraGroup: number | string) => never} */
function initgroups(user, extraGroup) {
  validateId(user, "user");
  validateId(extraGroup, "extraGroup");
  requireKnown("Group", extraGroup);
  throw refusal("initgroups");
}

module.exports = {
  pid: () => identity.pid,
  ppid: () => identity.ppid,
  getuid: () => identity.uid,
  geteuid: () => identity.euid,
  getgid: () => identity.gid,
  getegid: () => identity.egid,
  getgroups: () => [...new Set([...(identity.groups ?? []), identity.egid])],
  setuid: setter("setuid", "User", identity.uid),
  seteuid: setter("seteuid", "User", identity.euid),
  setgid: setter("setgid", "Group", identity.gid),
  setegid: setter("setegid", "Group", identity.egid),
  setgroups,
  initgroups,
};
