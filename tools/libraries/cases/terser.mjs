import { minify } from "terser";

const source = `function area(shape) { const PI = 3.14159; if (false) debugger; if (shape.kind === "circle") { return PI * shape.r * shape.r; } else { return shape.w * shape.h; } }
export const total = shapes => shapes.map(function (shape) { return area(shape); }).reduce((sum, value) => sum + value, 2 * 3 - 6);`;
console.log(await minify(source, { module: true, sourceMap: true }));
