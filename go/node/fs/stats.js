// What is known of a file: https://nodejs.org/api/fs.html#class-fsstats and #class-fsdirent.
"use strict";

const { constants } = require("./constants.js");

/** The methods that tell the kind of a file, with its bits in a mode and its number in a listing. */
const kinds = {
  isFile: [constants.S_IFREG, constants.UV_DIRENT_FILE],
  isDirectory: [constants.S_IFDIR, constants.UV_DIRENT_DIR],
  isSymbolicLink: [constants.S_IFLNK, constants.UV_DIRENT_LINK],
  isFIFO: [constants.S_IFIFO, constants.UV_DIRENT_FIFO],
  isSocket: [constants.S_IFSOCK, constants.UV_DIRENT_SOCKET],
  isCharacterDevice: [constants.S_IFCHR, constants.UV_DIRENT_CHAR],
  isBlockDevice: [constants.S_IFBLK, constants.UV_DIRENT_BLOCK],
};
const times = ["atime", "mtime", "ctime", "birthtime"];

class StatsBase {
  /** @param {any[]} fields */
  constructor(fields) {
    this.dev = fields[0];
    this.mode = fields[1];
    this.nlink = fields[2];
    this.uid = fields[3];
    this.gid = fields[4];
    this.rdev = fields[5];
    this.blksize = fields[6];
    this.ino = fields[7];
    this.size = fields[8];
    this.blocks = fields[9];
    this.atimeMs = fields[10];
    this.mtimeMs = fields[11];
    this.ctimeMs = fields[12];
    this.birthtimeMs = fields[13];
  }
}

class Stats extends StatsBase {
  /** @param {any[]} fields */
  constructor(...fields) {
    super(fields);
  }
}

class BigIntStats extends StatsBase {
  /** @param {bigint[]} fields @param {bigint[]} nanoseconds */
  constructor(fields, nanoseconds) {
    super([...fields, ...nanoseconds.map((time) => time / 1000000n)]);
    Object.assign(this, Object.fromEntries(times.map((time, i) => [`${time}Ns`, nanoseconds[i]])));
  }
}

const kind = Symbol("type");

class Dirent {
  [kind] = 0;

  /** @param {any} name @param {number} type @param {any} parentPath */
  constructor(name, type, parentPath) {
    this.name = name;
    this.parentPath = parentPath;
    this[kind] = type;
  }
}

/** @param {object} prototype @param {string} name @param {(this: any) => unknown} value */
const defineMethod = (prototype, name, value) => Object.defineProperty(prototype, name, { value, writable: true, configurable: true });

for (const [name, [bits, number]] of Object.entries(kinds)) {
  defineMethod(StatsBase.prototype, name, function () {
    return (Number(this.mode) & constants.S_IFMT) === bits;
  });
  defineMethod(Dirent.prototype, name, function () {
    return this[kind] === number;
  });
}

// A Date is made when it is first read.
for (const time of times) {
  /** @param {object} stats @param {unknown} value */
  const keep = (stats, value) => Reflect.defineProperty(stats, time, { value, writable: true, enumerable: true, configurable: true });
  Object.defineProperty(StatsBase.prototype, time, {
    enumerable: true,
    configurable: true,
    get() {
      const date = new Date(Math.round(Number(this[`${time}Ms`])));
      keep(this, date);
      return date;
    },
    set(value) {
      keep(this, value);
    },
  });
}

/**
 * Few systems tell when a file was born, so that is when it last changed, as Node allows.
 * @param {number[]} numbers From the operation stat.
 * @param {boolean} [bigint]
 * @returns {any}
 */
function statsFrom(numbers, bigint) {
  const fields = numbers.slice(0, 10);
  const places = [10, 12, 14, 14];
  if (!bigint) return new Stats(...fields, ...places.map((i) => numbers[i] * 1e3 + numbers[i + 1] / 1e6));
  return new BigIntStats(
    fields.map(BigInt),
    places.map((i) => BigInt(numbers[i]) * 1000000000n + BigInt(numbers[i + 1])),
  );
}

/** The status of nothing, or of something with only a mode. @param {boolean} [bigint] */
const emptyStats = (bigint, mode = 0) =>
  statsFrom(
    Array.from({ length: 16 }, (_, i) => (i === 1 ? mode : 0)),
    bigint,
  );

class StatFs {
  /** @param {Record<string, number>} fields @param {boolean} [bigint] */
  constructor(fields, bigint) {
    Object.assign(this, Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, bigint ? BigInt(value) : value])));
  }
}

/** @param {any} name @param {any} stats @param {string} parentPath */
const direntFrom = (name, stats, parentPath) =>
  new Dirent(name, Object.entries(kinds).find(([is]) => stats[is]())?.[1][1] ?? 0, parentPath);

exports.Stats = Stats;
exports.Dirent = Dirent;
exports.StatFs = StatFs;
exports.statsFrom = statsFrom;
exports.emptyStats = emptyStats;
exports.direntFrom = direntFrom;
