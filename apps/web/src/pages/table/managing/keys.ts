import type { ReactiveController, ReactiveControllerHost } from "lit";
import { recall } from "../../../session/storage";

export const KEYS_OFF = "table.keysOff";

/** The table's keys, which stay out of the way of typing, dialogs and anyone who is tabbing from control to control. */
export class Keys implements ReactiveController {
  private listening = new AbortController();
  /** Space and Enter belong to the focused control only if the Tab key put the focus there. */
  private tabbing = false;
  private taken: string | null = null;

  /** `press` is given an upper-case key, and says whether it used it. */
  constructor(
    host: ReactiveControllerHost,
    private readonly press: (key: string) => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const { signal } = this.listening;
    addEventListener("keydown", (event) => this.take(event), { signal });
    addEventListener("keyup", (event) => this.release(event), { signal });
    addEventListener("pointerdown", () => (this.tabbing = false), { signal });
  }

  hostDisconnected(): void {
    this.listening.abort();
  }

  /** A browser may click the focused button as Space comes up, which would answer the next prompt too. */
  private release(event: KeyboardEvent): void {
    if (event.key === this.taken) event.preventDefault();
    this.taken = null;
  }

  private take(event: KeyboardEvent): void {
    const inDialog = document.querySelector("dialog[open]") !== null;
    // A dialog hands the focus back to the button that opened it, which he is not asking to press again.
    if (inDialog || event.key === "Tab") this.tabbing = !inDialog;
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || recall(KEYS_OFF)) return;
    if (target.closest("input:not([type=range]), select, textarea") || inDialog) return;
    const key = event.key === "Enter" ? " " : event.key.toUpperCase();
    if (key === " " && this.tabbing && target.closest("button, a, summary")) return;
    // A key held down must not swing at the next batter too.
    if (event.repeat ? key !== " " : !this.press(key)) return;
    event.preventDefault();
    this.taken = event.key;
    this.tabbing = false;
  }
}
