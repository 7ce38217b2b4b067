import { type GameEvent, SIDES } from "@hotcorner/rules";
import { counted } from "@hotcorner/scorebook";
import { type Diamond, scoresheet, type Sheet } from "@hotcorner/scorebook/scoresheet";
import { html, nothing, svg, type TemplateResult } from "lit";
import { boxTable } from "./box";

/** Home, first, second, third and home again. */
const BASES = [
  [36, 51],
  [54, 33],
  [36, 15],
  [18, 33],
  [36, 51],
] as const;

/** Where a note on the way to each base is written. */
const CORNERS = [
  [70, 52, "end"],
  [70, 19, "end"],
  [2, 19, "start"],
  [2, 52, "start"],
] as const;

/** Any more would print too small to read. */
const MOST_COLUMNS = 13;

const TOTALS = ["AB", "R", "H", "RBI"] as const;

function spoken({ mark, rbi, reached, unearned, out, notes }: Diamond): string {
  const left = reached > 0 && `reached ${["first", "second", "third"][reached - 1]}`;
  const fate = out ? `out ${out.number}` : reached === 4 ? `scored${unearned ? ", unearned" : ""}` : left;
  return [mark, rbi > 0 && `${counted(rbi, "run")} batted in`, ...notes.map(({ text }) => text), fate]
    .filter(Boolean)
    .join(", ");
}

function basePath({ reached, out }: Diamond): string {
  const path = `M${BASES.slice(0, reached + 1).join("L")}`;
  const [from, to] = [BASES[reached], BASES[reached + 1]];
  if (!out || reached === 0 || out.at <= reached || !from || !to) return path;
  // A runner who is put out gets half the way, and a bar across it.
  const [dx, dy] = [(to[0] - from[0]) / 6, (to[1] - from[1]) / 6];
  return `${path}l${3 * dx},${3 * dy}m${dy},${-dx}l${-2 * dy},${2 * dx}`;
}

function drawn(diamond: Diamond): TemplateResult {
  const { mark, rbi, reached, unearned, out, notes } = diamond;
  const written = CORNERS.map(([x, y, anchor], index) => {
    const text = notes
      .filter(({ base }) => base === index + 1)
      .map((note) => note.text)
      .join(" ");
    return text && svg`<text class="note" x=${x} y=${y} text-anchor=${anchor}>${text}</text>`;
  });
  return svg`<path class="run ${reached === 4 ? (unearned ? "unearned" : "scored") : ""}" d=${basePath(diamond)} />
    <text class="mark ${/^(\dB|HR)/.test(mark) ? "hit" : ""}" x="36" y=${reached ? 65 : 38}>${mark}</text>${written}
    ${out ? svg`<circle class="out" cx="63" cy="64" r="6" /><text class="note" x="63" y="67" text-anchor="middle">${out.number}</text>` : nothing}
    ${Array.from({ length: rbi }, (_, index) => svg`<circle class="rbi" cx=${6 + 6 * index} cy="6" r="2.2" />`)}`;
}

function cell(diamond: Diamond | null, seek: (seq: number) => void): TemplateResult {
  const seq = diamond?.seq;
  return html`<td
    class="frame ${diamond?.newPitcher ? "new-pitcher" : ""} ${seq ? "played" : ""}"
    @click=${() => seq && seek(seq)}
  >
    <svg viewBox="0 0 72 72" role="img" aria-hidden=${!diamond} aria-label=${diamond ? spoken(diamond) : nothing}>
      <path class="infield" d="M${BASES.join("L")}" />
      ${diamond && drawn(diamond)}
    </svg>
  </td>`;
}

function grid({ heading, columns, slots }: Sheet, seek: (seq: number) => void): TemplateResult {
  const everyone = slots.flatMap(({ players }) => players);
  return html`<div class="scroll sheet" tabindex="0" role="group" aria-label="Scoresheet: ${heading}">
    <table>
      <thead>
        <tr>
          <th scope="col" class="batter">Batter</th>
          ${columns.map(({ inning }) => html`<th scope="col">${inning}</th>`)}
          ${TOTALS.map((total) => html`<th scope="col" class="count">${total}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${slots.map(
          ({ players, diamonds }) =>
            html`<tr>
              <th scope="row" class="batter">
                ${players.map(({ name, positions, entered }) => html`<div>${name} <small>${positions.join("-")}${entered ? ` (${entered})` : ""}</small></div>`)}
              </th>
              ${diamonds.map((diamond) => cell(diamond, seek))}
              ${TOTALS.map((total) => html`<td class="count">${players.map((player) => html`<div>${player[total]}</div>`)}</td>`)}
            </tr>`,
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" class="batter">Runs</th>
          ${columns.map(({ runs }) => html`<td>${runs}</td>`)}
          ${TOTALS.map((total) => html`<td class="count">${everyone.reduce((sum, player) => sum + player[total], 0)}</td>`)}
        </tr>
      </tfoot>
    </table>
  </div>`;
}

const KEY =
  "A filled diamond is a run, and a pale one an unearned run. Dots are runs batted in, and the ringed number is the out. A heavy line marks a new pitcher. XR is the extra-innings runner. A substitute's inning is in brackets. Fielders go by number: 1 P, 2 C, 3 1B, 4 2B, 5 3B, 6 SS, 7 LF, 8 CF, 9 RF.";

/** Each page stands alone on paper. */
function page(sheet: Sheet, seek: (seq: number) => void): TemplateResult {
  const { heading, date, pitchers } = sheet;
  const day = date && new Date(date).toLocaleDateString("en", { dateStyle: "long" });
  return html`<section class="sheet-page">
    <h3>${heading} <small>${day}</small></h3>
    ${grid(sheet, seek)}
    <div class="sheet-foot">
      <div>${boxTable(heading, { ...pitchers, title: "Pitchers faced" }, [])}</div>
      <p class="small muted">${KEY}</p>
    </div>
  </section>`;
}

/** One club's scoresheet. A long game runs on to further pages. A click on a diamond shows that play on the table. */
function sheet(whole: Sheet, seek: (seq: number) => void): TemplateResult[] {
  const { heading, columns, slots } = whole;
  const pages = Math.ceil(columns.length / MOST_COLUMNS);
  const width = Math.ceil(columns.length / pages);
  return Array.from({ length: pages }, (_, index) => {
    const part = <Cell>(row: readonly Cell[]): Cell[] => row.slice(index * width, (index + 1) * width);
    const title = pages > 1 ? `${heading}, page ${index + 1} of ${pages}` : heading;
    const rows = slots.map(({ players, diamonds }) => ({ players, diamonds: part(diamonds) }));
    return page({ ...whole, heading: title, columns: part(columns), slots: rows }, seek);
  });
}

export function sheets(log: readonly GameEvent[], seek: (seq: number) => void): TemplateResult[] {
  const both = scoresheet(log);
  return SIDES.flatMap((side) => sheet(both[side], seek));
}
