// Search, filter and sort for the agency's overview. The page is complete without it.
/* global spelling */
(function () {
  "use strict";
  const table = document.getElementById("clients");
  if (!table) return;
  const form = document.getElementById("filters");
  const search = document.getElementById("search");
  const show = document.getElementById("show");
  const headings = table.tHead.rows[0].cells;
  let order = { column: 0, falling: false };

  const textOf = (row, heading = "") => {
    const text = [heading, row.dataset.slug, ...Array.from(row.cells, (cell) => cell.textContent)].join(" ");
    return spelling.ofText(text).join(" ");
  };
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

  const clients = new Map(
    Array.from(table.tBodies[0].rows, (row) => [row.dataset.slug, { row, text: textOf(row), is: row.dataset.is.split(" ") }])
  );
  const groups = Array.from(document.querySelectorAll(".group"), (box) => ({
    box,
    tally: box.querySelector("summary .quiet"),
    actions: Array.from(box.querySelectorAll("tbody tr"), (row) => {
      const client = clients.get(row.dataset.slug);
      return { row, client, text: textOf(row, box.querySelector("strong").textContent) };
    }),
  }));

  function filter() {
    const words = search.value.split(/\s+/).filter(Boolean).map(spelling.ofTyped);
    const wanted = (client, text) =>
      (!show.value || client.is.includes(show.value)) &&
      words.every((spellings) => spellings.some((word) => client.text.includes(word) || text.includes(word)));
    const shown = new Set([...clients.values()].filter((client) => wanted(client, "")));

    for (const { box, tally, actions } of groups) {
      for (const action of actions) action.row.hidden = !wanted(action.client, action.text);
      const left = actions.filter((action) => !action.row.hidden);
      const theirs = new Set(left.map((action) => action.client));
      theirs.forEach((client) => shown.add(client));
      tally.textContent = `${counted(left.length, "action")} at ${counted(theirs.size, "client")}`;
      box.hidden = !left.length;
      // Laying out thousands of rows would make typing slow, so only short results open by themselves.
      box.open = theirs.size <= 20;
    }
    for (const client of clients.values()) client.row.hidden = !shown.has(client);
    document.getElementById("count").textContent = `${shown.size} of ${counted(clients.size, "client")}`;
  }

  function sort() {
    const { column, falling } = order;
    const collator = new Intl.Collator("en", { numeric: true });
    const key = (row) => row.cells[column].dataset.sort ?? row.cells[column].textContent;
    // The page is built in the order of the names, which also settles ties.
    const rows = Array.from(clients.values(), (client) => client.row);
    if (column > 0) rows.sort((a, b) => collator.compare(key(a), key(b)) * (falling ? -1 : 1));
    else if (falling) rows.reverse();
    if (rows.some((row, place) => row !== table.tBodies[0].rows[place])) table.tBodies[0].append(...rows);
    for (const heading of headings) heading.removeAttribute("aria-sort");
    headings[column].setAttribute("aria-sort", falling ? "descending" : "ascending");
  }

  function sortBy(column) {
    const isCount = "sort" in table.tBodies[0].rows[0].cells[column].dataset;
    order = { column, falling: column === order.column ? !order.falling : isCount };
    sort();
    remember();
  }

  // Browsers differ in which controls they refill after Back, and when. So the form opts out, and the history keeps them.
  function remember() {
    history.replaceState({ search: search.value, show: show.value, order }, "");
  }

  function restore() {
    const kept = history.state;
    if (kept) [search.value, show.value, order] = [kept.search, kept.show, kept.order];
    filter();
    sort();
  }

  for (const heading of headings) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: heading.textContent });
    button.addEventListener("click", () => sortBy(heading.cellIndex));
    heading.replaceChildren(button);
  }
  form.addEventListener("input", filter);
  form.addEventListener("input", remember);
  form.addEventListener("submit", (event) => event.preventDefault());
  // A jump within the page is a new entry of the history.
  addEventListener("hashchange", remember);
  addEventListener("pageshow", (event) => event.persisted && restore());
  form.hidden = false;
  restore();
})();
