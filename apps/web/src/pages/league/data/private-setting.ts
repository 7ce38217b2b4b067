import type { ReactiveControllerHost } from "lit";

/** Something of a manager's own that is saved as he changes it. What he has just set is shown until the server has it. */
export class PrivateSetting<Value> {
  unsaved: Value | null = null;
  private saving = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly save: (value: Value) => Promise<unknown>,
  ) {}

  /** One request at a time, so that an older value cannot overtake a newer. */
  async set(value: Value): Promise<void> {
    this.unsaved = value;
    this.host.requestUpdate();
    if (this.saving) return;
    this.saving = true;
    for (let sent: Value | null = null; this.unsaved !== sent;) {
      sent = this.unsaved;
      await this.save(sent);
    }
    this.saving = false;
    this.unsaved = null;
    this.host.requestUpdate();
  }
}
