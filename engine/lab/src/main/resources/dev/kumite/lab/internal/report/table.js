"use strict";

const words = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

// A cell sorts by its data-value if it has one, and else by its text. Blank cells go last either way.
function sortKey(row, column) {
  const cell = row.cells[column];
  return cell.dataset.value ?? cell.textContent.trim();
}

// A heading sorts up, then down, and then puts the rows back as they came.
function makeSortable(table) {
  const rows = [...table.tBodies[0].rows];
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => heading.querySelector("button")?.addEventListener("click", () => {
    const was = heading.getAttribute("aria-sort");
    const sorted = [...rows];
    headings.forEach(other => other.removeAttribute("aria-sort"));
    if (was !== "descending") {
      const sign = was ? -1 : 1;
      const compare = heading.hasAttribute("data-numeric") ? (a, b) => a - b : words.compare;
      heading.setAttribute("aria-sort", was ? "descending" : "ascending");
      sorted.sort((one, other) => {
        const [a, b] = [sortKey(one, column), sortKey(other, column)];
        return a === "" || b === "" ? (a === "") - (b === "") : sign * compare(a, b);
      });
    }
    table.tBodies[0].append(...sorted);
  }));
}

// Leaves the rows whose data-words hold every word typed.
function makeFilter(input) {
  const rows = [...document.querySelectorAll("tr[data-words]")];
  const filter = () => {
    const wanted = input.value.toLowerCase().split(/\s+/);
    rows.forEach(row => row.hidden = !wanted.every(word => row.dataset.words.toLowerCase().includes(word)));
    document.querySelector("output").value = `${rows.filter(row => !row.hidden).length} of ${rows.length} moves`;
  };
  input.addEventListener("input", filter);
  filter();
}

document.querySelectorAll("table.sorts").forEach(makeSortable);
document.querySelectorAll("input[type=search]").forEach(makeFilter);
