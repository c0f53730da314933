import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { Suspense, createContext, createElement as h, use, useContext, useId, useState } from "react";
import { renderToPipeableStream, renderToString } from "react-dom/server";

const Theme = createContext("light");
function Field({ label }) {
  const [value] = useState("<é>");
  return h("label", { htmlFor: useId(), className: useContext(Theme), style: { marginTop: 4 } }, label, h("input", { defaultValue: value }));
}
console.log(renderToString(h(Theme, { value: "dark" }, ["a", "b"].map(label => h(Field, { key: label, label })))));

const later = new Promise(resolve => setTimeout(resolve, 5, "loaded"));
const output = new PassThrough();
const page = h("main", null, h(Suspense, { fallback: "…" }, h(() => h("p", null, use(later)))));
const stream = renderToPipeableStream(page, { onAllReady: () => stream.pipe(output) });
console.log(await text(output));
