// A statement's HTML as the core reads it: a line for each block, and tabs between a row's cells.

const BLOCKS = "p, div, li, tr, pre, br, table, h1, h2, h3, h4, h5, h6";

/** A parsed document runs no script and loads nothing. */
function textOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const each = (selector: string, act: (element: Element) => void) =>
    body.querySelectorAll(selector).forEach(act);
  each("script, style", (element) => element.remove());
  each("sup", (power) => power.prepend("^"));
  each("tr", (row) => {
    const cells = Array.from(row.children, (cell) => cell.textContent?.replace(/\s+/g, " ").trim());
    row.replaceChildren(cells.join("\t"));
  });
  each("table", (table) => {
    const rows = Array.from(table.querySelectorAll("tr"), (row) => row.textContent);
    table.replaceChildren(rows.join("\n"));
  });
  each(BLOCKS, (block) => {
    block.before("\n");
    block.after("\n");
  });
  return (body.textContent ?? "").replace(/\n\s*\n/g, "\n").trim();
}

/** A README that an extension has saved holds HTML. */
export function plainText(statement: string): string {
  return /<\/(table|pre|li)>/.test(statement) ? textOf(statement) : statement;
}

/** Nothing where the clipboard's own text will do; that has 109 for a 10 with a raised 9. */
export function pastedText(html: string): string | undefined {
  return html.includes("</sup>") ? textOf(html) : undefined;
}
