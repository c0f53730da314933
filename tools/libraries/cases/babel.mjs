import { transformAsync } from "@babel/core";
import env from "@babel/preset-env";

const source = "export class A { #n = 1; static async *all({ a, ...rest }) { for (const x of rest?.list ?? []) yield `${x ** a}`; } }";
const options = { presets: [[env, { targets: { chrome: "50" }, modules: "commonjs" }]], configFile: false, babelrc: false, browserslistConfigFile: false };
const { code, map } = await transformAsync(source, { ...options, sourceMaps: true });
console.log(code, map.mappings.length);
