import { SIDES } from "@hotcorner/rules";
import { boxNotes, boxTables, type BoxScore, type BoxTable, type ClubBox, type Note } from "@hotcorner/scorebook";
import { html, type TemplateResult } from "lit";

export function boxTable(
  club: string,
  { title, columns, rows, totals }: BoxTable,
  notes: readonly Note[],
): TemplateResult {
  const cells = (figures: BoxTable["totals"]): TemplateResult[] => figures.map((figure) => html`<td>${figure}</td>`);
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${club}: ${title}">
      <table class="figures">
        <thead>
          <tr>
            ${[title, ...columns].map((column) => html`<th scope="col">${column}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ({ name, remark, substitute, figures }) =>
              html`<tr>
                <th scope="row" class=${substitute ? "substitute" : ""}>${name} <small>${remark}</small></th>
                ${cells(figures)}
              </tr>`,
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Totals</th>
            ${cells(totals)}
          </tr>
        </tfoot>
      </table>
    </div>
    <p class="small box-notes">${notes.map(({ label, text }) => html`<span><b>${label}:</b> ${text}</span> `)}</p>`;
}

function clubBox(club: ClubBox): TemplateResult {
  const [batting, pitching, fielding] = boxTables(club);
  const notes = boxNotes(club);
  return html`<section class="club-box">
    <h3>${club.title} <b>${club.R}</b></h3>
    <div>${boxTable(club.title, batting, [...notes.batting, ...notes.fielding])}</div>
    <div>${boxTable(club.title, pitching, notes.pitching)}</div>
    <details class="no-print">
      <summary>Putouts and assists</summary>
      ${boxTable(club.title, fielding, [])}
    </details>
  </section>`;
}

function byInnings(score: BoxScore): TemplateResult {
  const row = (name: string, cells: readonly unknown[]): TemplateResult =>
    html`<tr>
      <th>${name}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="scroll box-line" tabindex="0" role="group" aria-label="Score by innings">
    <table class="figures">
      ${row(score.final ? "Final" : "In play", [...score.home.runs.map((_, index) => index + 1), "R", "H", "E"])}
      ${[score.visitor, score.home].map(({ title, runs, R, H, E }) => row(title, [...runs, R, H, E]))}
    </table>
  </div>`;
}

export function box(score: BoxScore): TemplateResult {
  return html`${byInnings(score)}
    <div class="box-score">${SIDES.map((side) => clubBox(score[side]))}</div>`;
}
