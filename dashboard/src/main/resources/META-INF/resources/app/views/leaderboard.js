import { amend, link, param } from "../data/address.js";
import { path } from "../data/api.js";
import { colour, GREY } from "../data/metrics.js";
import { load } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { counted } from "../ui/format.js";
import { intervals } from "../ui/intervals.js";
import { badge, card, choice, heading, notes, select } from "../ui/parts.js";
import { empty, whenListed, whenLoaded } from "../ui/states.js";
import { sideName } from "./changes.js";
import { corpusName, listCorpora, noCorpora } from "./corpora.js";

/** @import { Corpus, Leaderboard, SuiteInfo } from "#api" */

/** @param {Leaderboard} board */
function ranking({ entries, notes: lines, higherIsBetter, items }) {
  const oneVariant = entries.every(({ side }) => side.variant === entries[0].side.variant);
  const rows = entries.map(({ rank, side, kind, result, tiedWith }) => ({
    label: html`<b class="rank">${rank ?? "–"}</b>
      <a
        href=${link(["runs", side.run], { variant: side.variant, metric: result.metric })}
        title="In the run ${side.name}"
        >${side.subject}</a
      >
      ${oneVariant ? nothing : html`<span class="muted">${side.variant}</span>`}
      ${kind === "oracle" || kind === "recorded" ? badge(kind) : nothing}`,
    metric: result,
    colour: kind === "baseline" ? GREY : colour(0),
    ties: tiedWith.map((place) => sideName(entries[place].side)),
  }));
  const reading = `${higherIsBetter ? "Higher" : "Lower"} is better, over ${counted(items, "item")}. A rank is one more than the number of entries that are surely better.`;
  return [
    rows.length
      ? intervals(rows, {
          title: "Rank",
          more: [["Ties", ({ ties }) => html`<span title=${ties.join("\n")}>${ties.length}</span>`, "number"]],
        })
      : empty("Nothing to rank on this corpus", html`<a href=${link(["new"])}>Start a run</a>.`),
    notes([reading, ...lines]),
  ];
}

/** @param {Corpus[]} corpora @param {SuiteInfo[]} suites */
function draw(corpora, suites) {
  const wanted = param("corpus") || corpora[0].corpus;
  const corpus = corpora.find((candidate) => candidate.corpus === wanted || candidate.names.includes(wanted));
  const names = suites.find(({ name }) => name === corpus?.manifest.suite)?.metrics.map(({ name }) => name) ?? [];
  const [metric, metrics] = choice("Metric", "metric", names);
  const options = corpora.map((each) => /** @type {[string, string]} */ ([each.corpus, corpusName(each)]));
  const board = load(path(["leaderboards", corpus?.corpus ?? wanted], { metric, like: param("like") }));
  return card(board.value?.metric ?? metric, whenLoaded(board, "the leaderboard", ranking), {
    hint: "The newest result of each subject and variant on one corpus.",
    tools: [
      select("Corpus", corpus ? options : [wanted, ...options], corpus?.corpus ?? wanted, (chosen) =>
        amend({ corpus: chosen, like: "" }),
      ),
      metrics,
    ],
  });
}

export const leaderboardPage = () => [
  heading("Leaderboard"),
  whenListed(listCorpora(), "the corpora", noCorpora(), (corpora) =>
    whenLoaded(load("suites", { fixed: true }), "the suites", (suites) => draw(corpora, suites)),
  ),
];
