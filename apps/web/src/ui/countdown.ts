import { customElement, property } from "lit/decorators.js";
import { timeLeft } from "./durations";
import { Part } from "./part";

/** The time left until `until`, in milliseconds since the epoch. Fires `elapsed` when it comes. */
@customElement("hc-countdown")
export class Countdown extends Part {
  @property({ type: Number }) until = 0;
  private timer = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override updated(): void {
    const left = this.until - Date.now();
    clearTimeout(this.timer);
    this.role = "timer";
    this.classList.toggle("urgent", left <= 10_000);
    if (left > 0) this.timer = window.setTimeout(() => this.requestUpdate(), (left % 1000) + 1);
    else this.fire("elapsed");
  }

  override render(): string {
    return timeLeft(this.until - Date.now());
  }
}
