// The failing cases: filters, search and links. Counts are of all cases, not of those on show.
const PAGE = 20;
const LONGEST = 1500;
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const counted = (count) => count.toLocaleString("en");
const printable = (text) => text.replace(CONTROLS, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
const quoted = (word) => `'${word.replaceAll("'", `'"'"'`)}'`;

async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const lines = (await new Response(stream).text()).split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}

// Each case is {binding, id, traits, texts, element}. The last two are there if they had room.
async function readCases(list) {
  const packed = ["groups", "names", "texts"].map((name) => unpacked(list.dataset[name]));
  const [rows, names, texts] = await Promise.all(packed);
  const groups = rows.map(([binding, traits, count]) => ({ binding, traits, count }));
  const ranks = new Map(groups.map((group, rank) => [group.binding, rank]));
  const elements = new Map(all(".case", list).map((each) => [Number(each.dataset.place), each]));
  const cases = names
    .map(([group, id], place) => ({ ...groups[group], id, texts: texts[place], element: elements.get(place) }))
    .filter((each) => each.binding !== undefined);
  return { groups, cases: cases.sort((a, b) => ranks.get(a.binding) - ranks.get(b.binding)) };
}

const fits = (filters) => (each) =>
  (!filters.eval || each.binding === filters.eval) &&
  each.traits.some(([tier, cause, blocks, isNew]) =>
    (!filters.tier || tier === filters.tier) &&
    (!filters.cause || cause === Number(filters.cause)) &&
    (!filters.only || (filters.only === "new" ? isNew : blocks)));

function says(each, words) {
  each.searched ??= [each.binding, each.id, ...(each.texts ?? [])].join(" ").toLowerCase();
  return words.every((word) => each.searched.includes(word));
}

function briefCase(each) {
  const element = one("#brief-case").content.firstElementChild.cloneNode(true);
  const [reason, ...texts] = each.texts ?? [];
  const put = (target, text) => {
    target.textContent = printable(text?.length > LONGEST ? `${text.slice(0, LONGEST)}…` : (text ?? ""));
  };
  const command = `eval-assets show --select ${quoted(each.binding)} -- ${quoted(each.id)}`;
  const labels = { b: each.id, small: each.binding, ".why": reason, code: command };
  for (const [selector, text] of Object.entries(labels)) put(element.querySelector(selector), text);
  all("pre", element).forEach((target, place) => put(target, texts[place]));
  element.querySelector(".texts").hidden = !each.texts;
  element.querySelector(".blocks").hidden = !fits({ only: "blocks" })(each);
  element.querySelector(".new").hidden = !fits({ only: "new" })(each);
  element.querySelector("a").href = `#cases?${new URLSearchParams({ eval: each.binding, id: each.id })}`;
  return element;
}

function matchesSentence({ found, listed, among, unsearched, words, run }) {
  if (!words.length) {
    const rest = among > listed ? ` The page has room to list ${counted(listed)} of them.` : "";
    return `Matching: ${counted(among)}.${rest}`;
  }
  if (!unsearched) return `Matching: ${counted(found)}.`;
  const command = `eval-assets history --failing --run ${run} --search ${quoted(words.join(" "))}`;
  return `Found ${counted(found)} so far. The text of ${counted(unsearched)} more cases had no room on this page. To search them all: ${command}`;
}

async function startCases(list) {
  const { groups, cases } = await readCases(list);
  const form = one("#filters");
  const chosen = () => Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
  const allCounted = groups.reduce((sum, group) => sum + group.count, 0) === Number(list.dataset.total);
  let shown = PAGE;

  function draw(first) {
    const filters = chosen();
    const words = (filters.words ?? "").toLowerCase().split(/\s+/).filter(Boolean);
    const listed = cases.filter(fits(filters));
    const found = words.length ? listed.filter((each) => says(each, words)) : listed;
    const among = groups.filter(fits(filters)).reduce((sum, group) => sum + group.count, 0);
    const unsearched = among - listed.filter((each) => each.texts || says(each, words)).length;
    const page = found.slice(0, shown);
    if (first && !page.includes(first)) page.unshift(first);
    list.replaceChildren(...page.map((each) => (each.element ??= briefCase(each))));
    const counts = { found: found.length, listed: listed.length, among, unsearched, words, run: list.dataset.run };
    one("#matches").textContent = matchesSentence(counts) + (allCounted ? "" : " More are in history alone.");
    one("#unfilter").hidden = !Object.keys(filters).length;
    one("#more-cases").hidden = found.length <= shown;
    return page;
  }

  function followAddress() {
    if (["", "#cases"].includes(location.hash)) {
      form.reset();
      draw();
    }
    if (!location.hash.startsWith("#cases?")) return;
    const asked = new URLSearchParams(location.hash.slice("#cases?".length));
    for (const field of form.elements) field.value = asked.get(field.name) ?? "";
    const id = asked.get("id");
    const named = cases.find((each) => each.binding === asked.get("eval") && each.id === id);
    shown = PAGE;
    const page = draw(named);
    const opened = id === null ? asked.size && page[0] : named;
    if (id !== null && !named) {
      const absent = cases.length < list.dataset.total ? "is not among those on this page" : "did not fail in this run";
      one("#matches").prepend(`The case ${printable(id)} ${absent}. `);
    }
    if (opened) reveal(opened.element);
    (named?.element ?? form).scrollIntoView();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    // One step of Back undoes a whole search, and the address can be shared.
    const step = location.hash.startsWith("#cases?") ? "replaceState" : "pushState";
    history[step](null, "", `#cases?${new URLSearchParams(chosen())}`);
    shown = PAGE;
    draw();
  });
  one("#more-cases").addEventListener("click", () => {
    shown *= 3;
    draw();
  });
  draw();
  onAddress(followAddress);
  list.classList.add("ready");
}

if (one("#case-list")) startCases(one("#case-list"));
