import { NAME_LENGTH } from "@hotcorner/protocol";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { myName, setMyName } from "../session/manager";
import { MeController } from "../session/me";
import { Part } from "./part";

/** The manager's name. This browser remembers it as it is typed, and it follows a change made on another device. */
@customElement("hc-name-field")
export class NameField extends Part {
  @property({ type: Boolean }) required = false;

  constructor() {
    super();
    new MeController(this);
  }

  override render(): TemplateResult {
    const keep = ({ target }: Event): void => setMyName((target as HTMLInputElement).value);
    return html`<label class="field">
      Your name
      <input
        maxlength=${NAME_LENGTH}
        autocomplete="nickname"
        placeholder=${this.required ? "" : "Optional"}
        ?required=${this.required}
        .value=${live(myName())}
        @input=${keep}
      />
    </label>`;
  }
}
