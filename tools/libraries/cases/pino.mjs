import pino from "pino";

const log = pino({ base: null, timestamp: false, redact: ["user.password"] }, pino.destination({ sync: true }));
const cycle = { name: "loop" };
cycle.self = cycle;
log.child({ request: 7 }).info({ user: { name: "Zoë", password: "x" }, cycle }, "signed in after %d tries", 2);
log.debug("too quiet to show");
log.error({ err: Object.assign(new TypeError("bad"), { stack: "stack", code: 3 }) });
