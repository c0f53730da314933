// Without the whole environment, a script learns nothing that tells this machine from another.
const os = require("os");

assert.deepEqual([os.hostname(), os.userInfo().username, os.homedir(), os.uptime(), os.cpus().length], ["localhost", "nobody", "/", 0, 1]);
assert.deepEqual(Object.keys(os.networkInterfaces()), []);
assert.equal(process.memoryUsage().heapUsed + process.cpuUsage().user, 0);

process.env.TMPDIR = "/elsewhere/";
assert.equal(`${os.tmpdir}`, "/elsewhere");
assert.deepEqual([os.constants.signals.SIGKILL, os.constants.errno.ENOENT], [9, 2]);
