// load: terser/dist/bundle.min.js
// text: acorn/dist/acorn.mjs
// Compresses and mangles a module.
print(Terser.minify_sync(texts[0], { module: true }).code.length);
