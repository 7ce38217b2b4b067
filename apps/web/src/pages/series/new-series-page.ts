import { html, type TemplateResult } from "lit";
import { setTitle } from "../../session/router";
import "./new-series";

const NOTES = [
  [
    "Home field alternates",
    "As in the post-season. The park and the designated hitter are the host's, unless you set them.",
  ],
  ["Pitchers need rest", "A starter cannot go again for a few days, and a reliever tires from recent work."],
  ["Injuries last", "With clutch and rare plays on, a player who is hurt can miss the games that follow."],
  ["It has a page of its own", "Results, who is rested and running statistics, for anyone who has the link."],
];

export function newSeriesPage(): TemplateResult {
  setTitle("Start a series");
  return html`<div class="hero series-start">
    <div class="felt"></div>
    <div class="page">
      <div class="pitch">
        <h1>One game proves nothing. <span>Play a series.</span></h1>
        <p>One invite covers every game. Play them in an evening or over a month.</p>
      </div>
      <section class="panel" aria-label="New series">
        <h2>Start a series</h2>
        <hc-new-series></hc-new-series>
      </section>
      <dl>
        ${NOTES.map(
          ([title, note]) =>
            html`<div>
              <dt>${title}</dt>
              <dd>${note}</dd>
            </div>`,
        )}
      </dl>
    </div>
  </div>`;
}
