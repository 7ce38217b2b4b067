// Runs in the build, not in the page, so that no visitor downloads a Markdown parser.
import type { PrintedChart } from "@hotcorner/rules";
import { Marked, Renderer } from "marked";

interface Heading {
  readonly id: string;
  readonly depth: number;
  readonly html: string;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A wide table scrolls by itself, and a keyboard can reach it to do so. */
function scrolling(table: string): string {
  return `<div class="scroll" tabindex="0">${table}</div>`;
}

/** Words may wrap, and figures may not: a range broken at its dash reads as two numbers. */
function chartCell(text: string): string {
  return `<td${text.includes(" ") ? ' class="words"' : ""}>${escaped(text)}</td>`;
}

function chartTable({ columns, rows }: PrintedChart): string {
  const head = columns.map((column) => `<th scope="col">${escaped(column)}</th>`).join("");
  const body = rows.map(([name = "", ...cells]) => {
    return `<tr><th scope="row">${escaped(name)}</th>${cells.map(chartCell).join("")}</tr>`;
  });
  return scrolling(`<table class="chart"><thead><tr>${head}</tr></thead><tbody>${body.join("")}</tbody></table>`);
}

function contents(headings: readonly Heading[]): string {
  const entries = headings
    .filter(({ depth }) => depth === 2 || depth === 3)
    .map(({ id, depth, html }) => `<li class="depth-${depth}"><a href="#${id}">${html}</a></li>`);
  const list = `<details open><summary>Contents</summary><ol>${entries.join("")}</ol></details>`;
  return `<nav class="contents" aria-label="Contents">${list}</nav>`;
}

/** The rulebook as HTML: a table of contents, the text with each Reading marked, then the charts under its last heading. */
export function typeset(markdown: string, charts: readonly PrintedChart[]): string {
  const headings: Heading[] = [];

  /** Anchors are named as GitHub names them, so that the text's own links work in both places. */
  function heading(depth: number, text: string, html = escaped(text)): string {
    const slug = text
      .toLowerCase()
      .replace(/[^\w\- ]/g, "")
      .replaceAll(" ", "-");
    let id = slug;
    for (let copy = 1; headings.some((earlier) => earlier.id === id); copy++) id = `${slug}-${copy}`;
    headings.push({ id, depth, html });
    return `<h${depth} id="${id}">${html}</h${depth}>`;
  }

  const marked = new Marked({
    renderer: {
      heading({ depth, text, tokens }) {
        return heading(depth, text, this.parser.parseInline(tokens));
      },
      strong: ({ text }) => /^Reading\b/.test(text) && `<strong class="reading">${escaped(text)}</strong>`,
      table(token) {
        return scrolling(Renderer.prototype.table.call(this, token));
      },
      code: ({ text }) => `<pre tabindex="0"><code>${escaped(text)}</code></pre>`,
      link({ href, tokens }) {
        // The manual's other pages are not served, so a link to one is left as its words.
        return /^(#|\/|https?:)/.test(href) ? false : this.parser.parseInline(tokens);
      },
    },
  });

  const text = marked.parse(markdown, { async: false });
  const printed = charts.map((chart) => {
    return heading(3, chart.title) + (chart.note ? `<p>${escaped(chart.note)}</p>` : "") + chartTable(chart);
  });
  return `${contents(headings)}<article>${text}${printed.join("")}</article>`;
}
