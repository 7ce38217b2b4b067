import { LEAGUE_LIMITS } from "@hotcorner/competition/limits";
import { clubTitle } from "@hotcorner/scorebook/names";
import { html, nothing, type TemplateResult } from "lit";
import { picker, type Choices } from "../../../ui/picker";
import { selectField, textField } from "../../../ui/fields";
import { orderedList } from "../parts/ordered-list";
import "./club-adder";
import type { AddedClub } from "./club-adder";
import { divisionsOf, teamsOf, type Amend, type LeaguePlan, type Source } from "./league-plan";
import { entrantOf, famousClubs, type Library } from "./presets";

const DIVISION_NAMES = ["East", "West", "Central", "North", "South", "Pacific"];

export function numbers(least: number, most: number): Choices<number> {
  return Array.from({ length: most - least + 1 }, (_, index) => [least + index, String(least + index)]);
}

export function years({ seasons }: Library): Choices<number> {
  return seasons.map(({ year }) => [year, String(year)]);
}

/** The clubs that are the teams. Their order is a knockout's seeding. */
export function entrantsField({ entrants, preset }: LeaguePlan, amend: Amend): TemplateResult {
  const add = ({ detail }: CustomEvent<AddedClub>): void => amend({ entrants: [...entrants, entrantOf(detail)] });
  const label = preset === "knockout" ? "Clubs, in order of seed" : "Clubs";
  return html`<fieldset class="stack tight">
    <legend>${label}</legend>
    ${orderedList({
      label,
      items: entrants,
      keyOf: ({ key }) => key,
      nameOf: ({ title }) => title,
      changed: (items) => amend({ entrants: items }),
      removable: true,
    })}
    <hc-club-adder ?hidden=${entrants.length >= LEAGUE_LIMITS.teams.most} @add=${add}></hc-club-adder>
  </fieldset>`;
}

export function poolField(legend: string, { pool }: LeaguePlan, library: Library, amend: Amend): TemplateResult {
  const add = (source: Source | null): void => {
    amend({ pool: source ? [...pool.filter(({ ids }) => String(ids) !== String(source.ids)), source] : pool });
  };
  const sources: Choices<Source | null> = [
    [null, "Add a season…"],
    [famousClubs(library), "The famous clubs"],
    ...library.seasons.map(({ year }) => [{ title: `All of ${year}`, ids: [year] }, `All of ${year}`] as const),
  ];
  return html`<fieldset class="stack tight">
    <legend>${legend}</legend>
    <div class="row" ?hidden=${pool.length === 0}>
      ${pool.map(
        (source) =>
          html`<button
            type="button"
            class="small chip"
            @click=${() => amend({ pool: pool.filter((other) => other !== source) })}
          >
            <span class="spoken">Remove </span>${source.title} <span aria-hidden="true">✕</span>
          </button>`,
      )}
    </div>
    <div class="row">
      <hc-club-adder
        @add=${({ detail }: CustomEvent<AddedClub>) => add({ title: clubTitle(detail), ids: [detail.id] })}
      ></hc-club-adder>
      ${picker("Add a whole season", sources, null, add)}
    </div>
  </fieldset>`;
}

export function divisionFields(plan: LeaguePlan, amend: Amend): TemplateResult {
  const { divisions, moved } = plan;
  const teams = teamsOf(plan);
  const most = Math.max(divisions.length, Math.min(DIVISION_NAMES.length, teams.length >> 1));
  const choose = (count: number): void =>
    amend({
      divisions: DIVISION_NAMES.slice(0, count).map((name, index) => divisions[index] ?? name),
      playoffTeams: plan.playoffTeams && Math.max(plan.playoffTeams, count),
    });
  const none = plan.preset === "replay" ? "As they really were" : "None";
  const placed = divisionsOf(plan);
  const named = divisions.map((name, index) => [index, name] as const);
  const naming = (name: string, index: number): TemplateResult =>
    textField(`Division ${index + 1}`, { length: LEAGUE_LIMITS.nameLength }, name, (typed) =>
      amend({ divisions: divisions.with(index, typed) }),
    );
  return html`${selectField("Divisions", [[0, none], ...numbers(2, Math.max(1, most))], divisions.length, choose)}
  ${
    divisions.length > 0
      ? html`<div class="pair">${divisions.map(naming)}</div>
          <ul class="lines">
            ${teams.map(
              ({ key, title }, index) =>
                html`<li>
                  ${title}
                  ${picker(`Division of ${title}`, named, placed[index] ?? 0, (to) => amend({ moved: { ...moved, [key]: to } }))}
                </li>`,
            )}
          </ul>`
      : nothing
  }`;
}
