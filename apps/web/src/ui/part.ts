import { LitElement, type PropertyValues } from "lit";

/**
 * The base of the page's elements. They render into the document rather than a shadow root, so that one stylesheet
 * dresses them all, prints them and costs no script, and so that labels and descriptions can cross elements.
 */
export class Part extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** A page that has been left must not go on setting the title. */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    return this.isConnected && super.shouldUpdate(changed);
  }

  /** Properties go down and events come up. */
  protected fire(name: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
