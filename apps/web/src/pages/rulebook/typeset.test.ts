import { expect, test } from "vitest";
import { typeset } from "./typeset";

const STEALS = { title: "Steals", note: "SP < C is slow", columns: ["SP", "Safe"], rows: [["A", "11-78"]] };

test("the contents lead to every section and chart, even those that share a name", () => {
  const html = typeset("# Rules\n\n## Steals\n\n### Pitching around (`pitchAround`)\n\n## The charts\n", [STEALS]);
  const targets = [...html.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
  expect(targets).toEqual(["steals", "pitching-around-pitcharound", "the-charts", "steals-1"]);
  for (const id of targets) expect(html).toContain(` id="${id}"`);
});

test("a Reading is marked and other bold text is not", () => {
  const html = typeset("**Add ten** to it. **Reading:** it stops at 88.", []);
  expect(html).toContain('<strong>Add ten</strong> to it. <strong class="reading">Reading:</strong>');
});

test("a chart is printed cell for cell, as text", () => {
  const html = typeset("", [STEALS]);
  expect(html).toContain("<p>SP &#60; C is slow</p>");
  expect(html).toContain('<tr><th scope="row">A</th><td>11-78</td></tr>');
});

test("a link to a page of the manual that is not served is left as its words", () => {
  expect(typeset("See [the cards](cards.md) and [steals](#steals).", [])).toContain(
    'See the cards and <a href="#steals">steals</a>.',
  );
});
