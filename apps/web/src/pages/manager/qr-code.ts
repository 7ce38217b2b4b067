import { html, type TemplateResult } from "lit";
import { encode } from "uqr";

/** The quiet margin that the standard asks for, in modules. */
const MARGIN = 4;

/** Dark on white in either theme, since not every camera reads a code the other way round. */
export function qrCode(text: string, label: string): TemplateResult {
  const { size, data } = encode(text, { ecc: "M", border: MARGIN });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return html`<svg class="qr-code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${modules} fill="#000" shape-rendering="crispEdges" />
  </svg>`;
}
