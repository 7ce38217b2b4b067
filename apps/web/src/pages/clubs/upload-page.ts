import type { CardFile, Problem, UploadFault } from "@hotcorner/protocol";
import { counted } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Part } from "../../ui/part";
import { clubPath } from "../../session/links";
import { navigate, setTitle } from "../../session/router";
import { api } from "../../session/server";
import { keepClub } from "../../session/my-clubs";

/** Far more than any club's file, and checked before reading so that a wrong pick cannot freeze the tab. */
const LARGEST_FILE = 700_000;

/** A file's bytes, or why they cannot be had. */
async function contents(file: File): Promise<CardFile | string> {
  const { name } = file;
  if (file.size > LARGEST_FILE) return `${name} is too large to be a club's cards: the most is 700 KB.`;
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    // A browser will not read a file that was saved again after it was chosen.
    return `${name} has changed or moved since you chose it. Choose it again.`;
  }
}

function faultTable(faults: readonly UploadFault[]): TemplateResult {
  return html`<div class="scroll" tabindex="0" role="region" aria-label="Faults">
    <table class="figures">
      <thead>
        <tr>
          ${["File", "Row", "Player", "Column", "Fault"].map((column) => html`<th class="text">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${faults.map(
          ({ file, row, player, column, message }) =>
            html`<tr>
              ${[file, row, player, column, message].map((cell) => html`<td class="text">${cell ?? "–"}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

@customElement("hc-upload-page")
export class UploadPage extends Part {
  @state() private problem: Pick<Problem, "message" | "faults"> | null = null;
  private busy = false;

  private async upload(form: FormData): Promise<void> {
    const batters = await contents(form.get("batters") as File);
    const pitchers = await contents(form.get("pitchers") as File);
    if (typeof batters === "string" || typeof pitchers === "string") {
      this.problem = { message: [batters, pitchers].filter((file) => typeof file === "string").join(" ") };
      return;
    }
    const reply = await api.uploadClub(batters, pitchers, (form.get("club") as string).trim() || undefined);
    if (!reply.ok) {
      this.problem = reply.error;
      return;
    }
    keepClub(reply.club);
    navigate(clubPath(reply.club.id));
  }

  private async submit(submit: SubmitEvent): Promise<void> {
    submit.preventDefault();
    if (this.busy) return;
    this.busy = true;
    await this.upload(new FormData(submit.target as HTMLFormElement));
    this.busy = false;
    await this.updateComplete;
    this.querySelector<HTMLElement>(".notice")?.focus();
  }

  override render(): TemplateResult {
    setTitle("Upload your own cards");
    const faults = this.problem?.faults ?? [];
    const verdict = faults.length
      ? `${counted(faults.length, "fault")} to mend. Nothing was stored.`
      : this.problem?.message;
    return html`<div class="page stack">
      <h1>Upload your own cards</h1>
      <div class="columns">
        <form class="panel stack" @submit=${this.submit}>
          <label class="field">Batters' file <input name="batters" type="file" required /></label>
          <label class="field">Pitchers' file <input name="pitchers" type="file" required /></label>
          <label class="field">Club name <input name="club" maxlength="40" placeholder="Optional" /></label>
          <button class="primary large">Check and upload</button>
        </form>
        <div class="layouts">
          <p>
            Bring a home-made club as two CSV files, one row to a player, and play it against any other. Columns are
            found by name, in any order. Ranges that a spreadsheet turned into dates are read back.
          </p>
          <h2>Batters</h2>
          <p><code>Player Field OBR SP HITRUN SAC CHT 1BF 1B7 1B8 1B9 2B7 2B8 2B9 3B8 HR K W HBP OUT</code></p>
          <h2>Pitchers</h2>
          <p><code>Pitcher Field PBR SR RR Throw 1BF 1B7 1B8 1B9 BK K W PB WP OUT</code></p>
          <p>
            Ratings that the files lack are estimated, and starred on the cards. Your opponent can inspect the cards and
            sees that they are custom. For a file to start from, download <a href="/clubs">any club's</a>.
          </p>
        </div>
      </div>
      ${verdict && html`<p class="notice bad" role="alert" tabindex="-1">${verdict}</p>`}
      ${faults.length ? faultTable(faults) : ""}
    </div>`;
  }
}
