import type { BySide, Club, WinProbability } from "@hotcorner/rules";
import { clubCalled } from "@hotcorner/scorebook";
import { html, svg, type TemplateResult } from "lit";

/** The home club's chance after each play, rising toward the home club. `at` is the play on the table. */
export function winGraph(
  points: readonly WinProbability[],
  at: number,
  clubs: BySide<Club>,
  marks: readonly number[],
): TemplateResult {
  const x = (index: number): number => (100 * index) / Math.max(1, points.length - 1);
  const line = points.map(({ home }, index) => `${x(index).toFixed(2)},${(100 - 100 * home).toFixed(1)}`).join(" ");
  const innings = points.flatMap(({ inning }, index) =>
    inning === points[index - 1]?.inning ? [] : [{ inning, index }],
  );
  const area = (side: string, top: number): TemplateResult =>
    svg`<svg y=${top} width="100" height="50" viewBox="0 ${top} 100 50" preserveAspectRatio="none">
      <polygon class="ahead-${side}" points="0,50 ${line} ${x(points.length - 1)},50" /></svg>`;
  const starts = (index: number): number => x(Math.max(0, index - 1));
  return html`<div class="win-graph" aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="rule" d="M0 50H100${innings.map(({ index }) => `M${starts(index)} 0V100`).join("")}" />
      ${area("home", 0)}${area("visitor", 50)}
      <polyline points=${line} />
      <path class="cursor" d="M${x(at)} 0V100" />
    </svg>
    <svg>
      <text x="3" y="12">↑ ${clubCalled(clubs, "home")} ↓ ${clubCalled(clubs, "visitor")}</text>
      ${innings.map(({ inning, index }) => svg`<text x="${starts(index)}%" dx="3" y="100%" dy="-3">${inning}</text>`)}
      ${marks.map((index) => svg`<circle cx="${x(index)}%" cy="${100 - 100 * (points[index]?.home ?? 0)}%" r="4" />`)}
    </svg>
  </div>`;
}
