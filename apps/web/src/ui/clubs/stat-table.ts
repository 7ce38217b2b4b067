import { battingAverage, earnedRunAverage, inningsPitched, onBase, slugging } from "@hotcorner/scorebook/averages";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../part";

/** A player's name and counts. A count that was not recorded is null. */
export interface StatLine {
  readonly name: string;
  /** Shown in place of the name. */
  readonly label?: unknown;
  /** A line to compare it with, which stays under it. */
  readonly beside?: StatLine | undefined;
}

/** What a phone has room for comes first. */
export const COLUMNS = {
  batting: "AVG HR RBI G AB R H 2B 3B BB SO SB CS OBP SLG",
  pitching: "W L ERA IP G GS CG SHO SV H R ER HR BB SO",
} as const;

type Counts = Parameters<typeof onBase>[0] & Parameters<typeof slugging>[0] & Parameters<typeof earnedRunAverage>[0];

const RATES: Readonly<Record<string, (counts: Counts) => string>> = {
  AVG: battingAverage,
  OBP: onBase,
  SLG: slugging,
  ERA: earnedRunAverage,
  IP: ({ outs }) => inningsPitched(outs),
};

function figure(line: StatLine, column: string): string | number | null {
  const counts = line as unknown as Counts & Record<string, number | null>;
  if (column === "ERA" && typeof counts.ER !== "number") return null;
  // A null adds as nought, as sacrifice flies must before they were recorded.
  return RATES[column]?.(counts) ?? counts[column] ?? null;
}

/** Lower comes first. A figure that does not exist comes last. */
function rank(line: StatLine, column: string): number {
  const value = Number(figure(line, column) ?? NaN);
  if (Number.isNaN(value)) return Number.MAX_VALUE;
  return column === "ERA" ? value : -value;
}

/** Batting or pitching lines. A column's heading puts its leaders first. */
@customElement("hc-stat-table")
export class StatTable extends Part {
  @property() caption = "";
  /** Names of counts and rates, with spaces between. One that no line records is left out. */
  @property() columns = "";
  /** What a row is. */
  @property() subject = "Player";
  @property({ attribute: false }) lines: readonly StatLine[] = [];
  /** The last row, if there is one. */
  @property({ attribute: false }) total: StatLine | undefined;
  /** How many lines are shown at first, and at each asking. */
  @property({ attribute: false }) pageSize = Infinity;
  @state() private pages = 1;
  @state() private leading = "";

  override render(): TemplateResult {
    const { caption, leading, total } = this;
    const columns = this.columns
      .split(" ")
      .filter((column) => this.lines.some((line) => figure(line, column) !== null));
    const lines = this.lines.toSorted((one, other) => rank(one, leading) - rank(other, leading));
    const row = (line: StatLine, kind = ""): TemplateResult =>
      html`<tr class=${kind}>
          <th scope="row">${line.label ?? line.name}</th>
          ${columns.map((column) => html`<td>${figure(line, column) ?? "–"}</td>`)}
        </tr>
        ${line.beside && row(line.beside, "beside")}`;
    const shown = lines.slice(0, this.pages * this.pageSize);
    const heading = (column: string): TemplateResult =>
      html`<th aria-sort=${column !== leading ? "none" : column === "ERA" ? "ascending" : "descending"}>
        <button @click=${() => (this.leading = column === leading ? "" : column)}>${column}</button>
      </th>`;
    return html`<h3>${caption}</h3>
      <div class="scroll">
        <table class="figures" aria-label=${caption}>
          <thead>
            <tr>
              <th>${this.subject}</th>
              ${columns.map(heading)}
            </tr>
          </thead>
          <tbody>
            ${shown.map((line) => row(line))}
          </tbody>
          <tfoot>
            ${total && row(total)}
          </tfoot>
        </table>
      </div>
      <button class="small" ?hidden=${shown.length === lines.length} @click=${() => this.pages++}>Show more</button>`;
  }
}

/** A club's batting and pitching, with a last row for each if it is given. */
export function statTables(
  batting: readonly StatLine[],
  pitching: readonly StatLine[],
  totals: readonly StatLine[] = [],
): TemplateResult {
  return html`<hc-stat-table
      class="panel"
      caption="Batting"
      columns=${COLUMNS.batting}
      .lines=${batting}
      .total=${totals[0]}
    ></hc-stat-table>
    <hc-stat-table
      class="panel"
      caption="Pitching"
      columns=${COLUMNS.pitching}
      .lines=${pitching}
      .total=${totals[1]}
    ></hc-stat-table>`;
}
