import type { Api, CardFile, Problem, UploadFault, UploadReply } from "@hotcorner/protocol";
import { counted } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Part } from "../../ui/part";
import { clubPath } from "../../session/links";
import { navigate, setTitle } from "../../session/router";
import { api } from "../../session/server";
import { asManager } from "../../session/manager";
import { myClubs } from "../../session/my-clubs";
import { clubCards } from "../../ui/clubs/club-cards";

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

function remarkTable(kind: "Fault" | "Note", remarks: readonly UploadFault[]): TemplateResult | typeof nothing {
  if (remarks.length === 0) return nothing;
  return html`<div class="scroll" tabindex="0" role="region" aria-label="${kind}s">
    <table class="figures">
      <thead>
        <tr>
          ${["File", "Row", "Player", "Column", kind].map((column) => html`<th class="text">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${remarks.map(
          ({ file, row, player, column, message }) =>
            html`<tr>
              ${[file, row, player, column, message].map((cell) => html`<td class="text">${cell ?? "–"}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** Files that the server has read and not yet stored. */
interface Preview extends UploadReply {
  readonly files: Parameters<Api["uploadClub"]>;
  /** Other cards on his list have this name, as they do when he has edited a download. */
  readonly nameTaken: boolean;
}

@customElement("hc-upload-page")
export class UploadPage extends Part {
  @state() private problem: Pick<Problem, "message" | "faults" | "notes"> | null = null;
  @state() private preview: Preview | null = null;
  private busy = false;

  private async check(form: FormData): Promise<void> {
    this.forget();
    const second = form.get("pitchers") as File;
    const batters = await contents(form.get("batters") as File);
    const pitchers = second.name === "" ? null : await contents(second);
    if (typeof batters === "string" || typeof pitchers === "string") {
      this.problem = { message: [batters, pitchers].filter((file) => typeof file === "string").join(" ") };
      return;
    }
    const files: Preview["files"] = [batters, pitchers, (form.get("club") as string).trim() || undefined];
    const [reply, own] = await Promise.all([api.previewClub(...files), myClubs()]);
    if (!reply.ok) {
      this.problem = reply.error;
      return;
    }
    const nameTaken = own.some(({ id, name }) => name === reply.club.name && id !== reply.club.id);
    this.preview = { ...reply, files, nameTaken };
  }

  private async store({ files }: Preview): Promise<void> {
    const reply = await asManager((keyed) => keyed.uploadClub(...files));
    if (reply.ok) navigate(clubPath(reply.club.id));
    else this.problem = reply.error;
  }

  private forget(): void {
    [this.problem, this.preview] = [null, null];
  }

  /** One request at a time. Its outcome takes the focus. */
  private async attempt(request: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await request();
    this.busy = false;
    await this.updateComplete;
    const outcome = this.querySelector<HTMLElement>(".notice");
    outcome?.focus();
    // Focus alone leaves the notes and cards under the edge of a laptop's screen.
    outcome?.scrollIntoView();
  }

  private submit(submit: SubmitEvent): void {
    submit.preventDefault();
    void this.attempt(() => this.check(new FormData(submit.target as HTMLFormElement)));
  }

  private whatWasRead(preview: Preview): TemplateResult {
    const { club, notes, nameTaken } = preview;
    const players = `${counted(club.batters.length, "batter")} and ${counted(club.pitchers.length, "pitcher")}`;
    return html`<div class="notice row verdict" role="status" tabindex="-1">
        <p>
          Read <b>${club.name}</b>: ${players}${notes.length ? `, with ${counted(notes.length, "note")}` : ""}. Nothing
          is stored yet.
          ${nameTaken ? "Another club of yours has this name, and will stay. To tell them apart, give a new club name above." : nothing}
        </p>
        <button class="primary" @click=${() => this.attempt(() => this.store(preview))}>Add to my clubs</button>
      </div>
      ${remarkTable("Note", notes)}
      <div>${clubCards({ club, statistics: null }, false)}</div>`;
  }

  override render(): TemplateResult {
    setTitle("Upload your own cards");
    const { faults = [], notes = [] } = this.problem ?? {};
    const verdict = faults.length
      ? `${counted(faults.length, "fault")} to mend. Nothing was stored.`
      : this.problem?.message;
    return html`<div class="page stack">
      <h1>Upload your own cards</h1>
      <div class="columns">
        <form class="panel stack" @submit=${this.submit} @input=${this.forget}>
          <label class="field"
            >Batters' file, or a workbook of both <input name="batters" type="file" required
          /></label>
          <label class="field">Pitchers' file <input name="pitchers" type="file" /></label>
          <label class="field">Club name <input name="club" maxlength="60" placeholder="Optional" /></label>
          <button class=${this.preview ? "large" : "primary large"}>Read the cards</button>
        </form>
        <div class="layouts">
          <p>
            Bring a home-made club as two CSV files or an .xlsx workbook, one row to a player, and play it against any
            other. Columns are found by name, in any order. Ranges that a spreadsheet turned into dates are read back.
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
      ${remarkTable("Fault", faults)} ${remarkTable("Note", notes)} ${this.preview && this.whatWasRead(this.preview)}
    </div>`;
  }
}
