// Search and highlighting. Without this script the page still shows everything.
"use strict";
const one = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const holds = (element, query) => {
  const text = element.textContent.toLowerCase();
  return query.toLowerCase().split(/\s+/).every((word) => text.includes(word));
};

function filterCases() {
  const binding = one("#find-binding").value;
  const query = one("#find-case").value;
  const cases = all(".case");
  for (const each of cases) {
    each.hidden = (binding && each.dataset.binding !== binding) || !holds(each, query);
  }
  const count = cases.filter((each) => !each.hidden).length;
  one("#matches").textContent = binding || query ? `Matching: ${count}.` : "";
}

function filterComponents() {
  const query = one("#find-component")?.value ?? "";
  for (const row of all(".heat tbody tr")) row.hidden = !holds(row.cells[0], query);
}

one("#find-binding")?.addEventListener("input", filterCases);
one("#find-case")?.addEventListener("input", filterCases);
one("#find-component")?.addEventListener("input", filterComponents);

// A link must not lead to something that a filter hides, or that a popover covers.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  link?.closest("[popover]")?.hidePopover();
  if (link?.dataset.cases) {
    event.preventDefault();
    one("#find-binding").value = link.dataset.cases;
    one("#find-case").value = "";
    filterCases();
    const first = one(link.hash);
    first.open = true;
    first.firstElementChild.focus({ preventScroll: true });
    first.parentElement.scrollTop = 0;
    one("#cases").scrollIntoView();
  } else if (link?.dataset.node && one("#find-component")) {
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
