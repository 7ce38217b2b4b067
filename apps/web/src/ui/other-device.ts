import { html } from "lit";

/** Stands where a manager looks for a way to carry on elsewhere. */
export const OTHER_DEVICE = html`<p>
  <a href="/me#devices">Play on another device</a>: one link brings all your games.
</p>`;
