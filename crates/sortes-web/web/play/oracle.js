import { attempt, change, useCampaignDraft } from "../journal/store.js";
import { post, useLoaded } from "../lib/api.js";
import { useDraft } from "../lib/drafts.js";
import { formatPercent } from "../lib/i18n.js";
import { useAction } from "../lib/once.js";
import { catalog, titleOf } from "../lib/session.js";
import { useStore } from "../lib/store.js";
import { fractionValue } from "../lib/text.js";
import { html, onSubmit, useId, useLayoutEffect, useRef, useState, withValue } from "../lib/ui.js";
import { Button, Segments, SelectField, SliderField, TextField } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { labelOf } from "../results/words.js";
import { OptionsButton } from "./controls.js";
import { chosenFocus, focusTable } from "./focus.js";
import { ResultCard, useEntry } from "./result-card.js";
import { optionalNumber, realTotal } from "./rolling.js";
import { t } from "./words.js";

const ORACLE = "table.oracle";
const INSPIRATION = "table.oracle.inspiration";
const ODDS = ["impossible", "unlikely", "even", "likely", "certain"];
/** A second Enter within this time, on the box that the first has emptied, is no new question. */
const REPEAT_MILLISECONDS = 600;

/** @param {{journal: import("../journal/store.js").Journal}} props */
export function Oracle({ journal }) {
  const { items } = useStore(catalog);
  useStore(chosenFocus);
  const id = useId();
  const [question, setQuestion, forgetQuestion] = useCampaignDraft("question", "");
  const [word, setWord] = useDraft("oracle/odds", "even");
  const [percent, setPercent] = useDraft("oracle/percent", "");
  const [draggedChaos, setDraggedChaos] = useState("");
  const [seed, setSeed] = useDraft("oracle/seed", "");
  const [rolled, setRolled, forgetRolled] = useDraft("oracle/rolled", "");
  const [isOpen, setOpen] = useState(false);
  const lastAsked = useRef(-REPEAT_MILLISECONDS);
  const last = journal.log.findLast(
    ({ kind, name, results }) =>
      kind === "ask" || kind === "event" || results[0]?.random_event || name === INSPIRATION,
  );
  const entry = useEntry(last?.id, journal).value;
  const odds = percent || word;
  const setOdds = (/** @type {string} */ chosen) => {
    setWord(chosen);
    setPercent("");
  };
  const chaos = draggedChaos || String(journal.chaos);
  const answer = useRef(/** @type {HTMLElement | null} */ (null));
  const isAwaited = useRef(false);
  useLayoutEffect(() => {
    // On a phone the answer lies below the form.
    if (isAwaited.current) answer.current?.scrollIntoView({ block: "nearest" });
    isAwaited.current = false;
  }, [entry?.id]);

  const playing = useAction(async (/** @type {"roll" | "ask"} */ path, /** @type {object} */ body) => {
    isAwaited.current = true;
    await change(path, { seed: seed || undefined, ...body });
    if (path !== "ask") return;
    if (question) lastAsked.current = performance.now();
    forgetQuestion();
    forgetRolled();
  });
  const play = playing.run;
  const ask = () => {
    if (!question && performance.now() - lastAsked.current < REPEAT_MILLISECONDS) return;
    play("ask", {
      question: question.trim() || undefined,
      odds,
      focus: focusTable(),
      rolled: realTotal(rolled),
      chaos: optionalNumber(draggedChaos),
    });
  };
  const saveChaos = async (/** @type {string} */ value) => {
    await attempt("journal/set", { name: "chaos", value });
    setDraggedChaos((dragged) => (dragged === value ? "" : dragged));
  };
  const focuses = items.filter((item) => item.is_event_focus).map((item) => [item.name, titleOf(item)]);
  return html`
    <div class="stage-head">
      <h2 class="stage-title">${t("oracle")}</h2>
      <p class="about muted">${t("oracleText")}</p>
    </div>
    <form class="stack controls" novalidate onSubmit=${onSubmit(ask)}>
      <${TextField} class="oracle-question" label=${t("question")} hideLabel placeholder=${t("questionPlaceholder")} value=${question} onValue=${setQuestion} />
      <${Segments} label=${t("likelihood")} choices=${ODDS.map((name) => [name, labelOf(name)])} value=${odds} onValue=${setOdds} />
      <div class="row single ends">
        <${SliderField} class="grow" label=${t("chaos")} min="1" max="9" value=${chaos} onValue=${setDraggedChaos} onChange=${withValue(saveChaos)} />
        <${TextField} class="percent" label=${t("percent")} type="number" min="1" max="99" placeholder="%" value=${percent} onValue=${setPercent} />
      </div>
      <${AnswerOdds} odds=${odds} chaos=${chaos} />
      <div class="row">
        <${Button} type="submit" look="primary" class="large" icon="eye">${t("ask")}<//>
        <${OptionsButton} isOpen=${isOpen} setOpen=${setOpen} controls=${id} count=${[seed, rolled].filter(Boolean).length} />
        <div class="row other-rolls">
          <${Button} icon="spark" onClick=${() => play("roll", { event: true, name: focusTable() })}>${t("randomEvent")}<//>
          ${items.some(({ name }) => name === INSPIRATION) && html`<${Button} onClick=${() => play("roll", { name: INSPIRATION })}>${t("inspiration")}<//>`}
        </div>
      </div>
      <${Problems} problems=${playing.problems} />
      <div id=${id} class="options columns" hidden=${!isOpen}>
        <${TextField} label=${t("seed")} value=${seed} onValue=${setSeed} />
        <${TextField} label=${t("realD100")} type="number" min="0" max="100" value=${rolled} onValue=${setRolled} />
        <${SelectField} label=${t("focus")} choices=${focuses} value=${focusTable() ?? "table.event"} onValue=${chosenFocus.set.bind(chosenFocus)} />
      </div>
    </form>
    <div ref=${answer} aria-live="polite">${entry && html`<${ResultCard} entry=${entry} />`}</div>`;
}

/**
 * The chance of each answer, counted from the oracle itself, which the user may have adapted.
 * @param {{odds: string, chaos: string}} props
 */
function AnswerOdds({ odds, chaos }) {
  const { version } = useStore(catalog);
  const { value } = useLoaded(
    () => post("odds", { name: ORACLE, field: "answer", state: { odds, chaos } }),
    [odds, chaos, version],
  );
  const outcomes = (value?.outcomes ?? [])
    .map(({ value, chance }) => ({ value: String(value), chance }))
    .toSorted((a, b) => rankOf(a.value) - rankOf(b.value));
  return html`
    <div class="answer-odds">
      <div class="shares">
        ${outcomes.map(({ value, chance }) => html`<span key=${value} class="rank-${rankOf(value)}" style=${{ flexGrow: String(100 * fractionValue(chance)) }}></span>`)}
      </div>
      <ul>
        ${outcomes.map(({ value, chance }) => html`<li class="rank-${rankOf(value)}">${value} <b>${formatPercent(fractionValue(chance))}</b></li>`)}
      </ul>
    </div>`;
}

/**
 * The place of an answer from the firmest no (0) to the firmest yes (3), which gives its colour.
 * @param {string} answer
 */
function rankOf(answer) {
  const isExceptional = Number(/exception/i.test(answer));
  return /\b(yes|oui)\b/i.test(answer) ? 2 + isExceptional : 1 - isExceptional;
}
