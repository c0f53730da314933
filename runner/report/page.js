// Navigation. The whole view is a function of the address's fragment, so that Back works and a view can be linked to.
"use strict";

/** Whether the present entry of the history was made by the search that is being typed. */
let typing = false;

/** Notes where the reader is, for Back to return to. */
function remember() {
  const focused = document.activeElement;
  const links = [...document.querySelectorAll("a")];
  history.replaceState({ id: focused?.id, link: links.findIndex((a) => a === focused), rows: $("tests").tBodies[0].rows.length }, "");
}

function arrive() {
  typing = false;
  const left = history.state;
  render(Math.max(PAGE, left?.rows ?? 0));
  if (left) (left.id ? $(left.id) : document.querySelectorAll("a")[left.link])?.focus();
  // The link that was followed is gone, and the keyboard needs a place to go on from.
  if (document.activeElement === document.body || !document.activeElement?.checkVisibility()) $("trail").focus();
}

document.querySelector("h1")?.append(data.title);
$("runs").append(...runs.map(runCard));
$("views").append(...Object.entries(views).map(([name, view]) => element("a", { name }, view.title)));
$("run").append(...runs.map((run, index) => element("option", { value: index }, run.label)));
if (runs.length === 1) {
  $("show").querySelector("[value=differ]").remove();
  $("run").hidden = true;
}

for (const id of ["search", "show", "run", "order"]) {
  $(id).addEventListener("input", () => {
    const next = address({ [id]: $(id).value });
    // One search is one step back, however many keys it took.
    if (typing && id === "search") history.replaceState(null, "", next);
    else {
      remember();
      history.pushState(null, "", next);
    }
    typing = id === "search";
    render();
  });
}
for (const type of ["change", "blur"]) $("search").addEventListener(type, () => (typing = false));
$("more").addEventListener("click", () => listMore(PAGE)[0].querySelector("a")?.focus());
addEventListener("click", (event) => event.target instanceof HTMLAnchorElement && remember());
addEventListener("hashchange", arrive);
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== $("search") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    $("search").focus();
  }
});
render();
