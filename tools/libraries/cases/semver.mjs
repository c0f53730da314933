import semver, { satisfies } from "semver";

const versions = ["1.10.0", "1.2.3", "2.0.0-rc.1", "2.0.0", "0.9.9"];
console.log(semver.sort([...versions]), versions.map(version => satisfies(version, "^1.2 || >=2.0.0-0 <2.0.0")));
console.log(semver.inc("1.2.3", "preminor", "beta"), semver.coerce("v3.4 final").version, semver.subset("~1.2", "1.x"), semver.validRange("1 - 2.3"));
