// Links, the matrix's filter and the diagram's highlighting. The page reads without them.
"use strict";
const one = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const holds = (element, query) => {
  const text = element.textContent.toLowerCase();
  return query.toLowerCase().split(/\s+/).every((word) => text.includes(word));
};

function filterComponents() {
  const query = one("#find-component")?.value ?? "";
  for (const row of all(".heat tbody tr")) row.hidden = !holds(row.cells[0], query);
}

one("#find-component")?.addEventListener("input", filterComponents);

// Open a row and all that it lies in.
function reveal(row) {
  for (let each = row; each; each = each.parentElement.closest("details")) each.open = true;
  row.firstElementChild.focus({ preventScroll: true });
}

// Links only change the address, and the page follows it. So Back works, and so does a reload.
function onAddress(listener) {
  addEventListener("hashchange", listener);
  // A link to where the page already is changes no address.
  document.addEventListener("click", (event) => {
    if (event.target.closest("a")?.getAttribute("href") === location.hash) setTimeout(listener);
  });
  listener();
}

onAddress(() => {
  const row = location.hash.startsWith("#evals?") && document.getElementById(location.hash.slice(1));
  if (!row) return;
  reveal(row);
  row.scrollIntoView();
});

// A link must not lead to something that a filter hides, or that a popover covers.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  link?.closest("[popover]")?.hidePopover();
  if (link?.dataset.node && one("#find-component")) {
    one("#find-component").value = "";
    filterComponents();
  }
});

function follow(node) {
  for (const lit of all(".diagram .lit")) lit.classList.remove("lit");
  one(".diagram").classList.toggle("following", Boolean(node));
  if (!node) return;
  node.classList.add("lit");
  for (const edge of all(`[data-ends~="${node.dataset.node}"]`)) {
    edge.classList.add("lit");
    for (const end of edge.dataset.ends.split(" ")) one(`[data-node="${end}"]`).classList.add("lit");
  }
}

for (const node of all(".node")) {
  for (const name of ["pointerenter", "focus"]) node.addEventListener(name, () => follow(node));
  for (const name of ["pointerleave", "blur"]) node.addEventListener(name, () => follow(null));
}
