import { h } from "preact";
import { useMemo } from "preact/hooks";
import { render } from "preact-render-to-string";

const List = ({ items }) => h("ol", { class: "list", style: { zIndex: 2 } }, useMemo(() => items.toSorted(), [items]).map(item => h("li", null, item)));
console.log(render(h(List, { items: ["<b>", "a & b"] })));
