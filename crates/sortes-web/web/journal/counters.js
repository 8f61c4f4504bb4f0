// Counters and clocks.
import { useAction } from "../lib/once.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { IconButton, SelectField, TextField } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { useEdit } from "./edits.js";
import { useLine } from "./line-form.js";
import { attempt, change } from "./store.js";
import { toastUndo } from "./undo.js";
import { t } from "./words.js";

const CLOCK_SIZES = [4, 6, 8, 10, 12];

/** @param {{counters: import("../lib/api-types.js").Counter[]}} props */
export function Counters({ counters }) {
  const [segments, setSegments] = useState("");
  const name = useLine("new-counter", (text) =>
    change("journal/counter", { name: text, segments: segments ? Number(segments) : undefined }),
  );
  const kinds = [["", t("counter")], ...CLOCK_SIZES.map((size) => [String(size), t("clockOf", { size })])];
  return html`
    <section class="adventure-list counters" aria-label=${t("counters")}>
      <h3>${t("counters")}</h3>
      <ul>${counters.map((counter) => html`<${Counter} key=${counter.name} counter=${counter} />`)}</ul>
      <form class="row single" onSubmit=${onSubmit(name.submit)}>
        <${TextField} class="grow" label=${t("newCounter")} hideLabel placeholder=${t("keptName")} value=${name.text} onValue=${name.setText} />
        <${SelectField} label=${t("counterKind")} hideLabel choices=${kinds} value=${segments} onValue=${setSegments} />
        <${IconButton} type="submit" icon="plus" label=${t("createCounter")} />
      </form>
      <${Problems} problems=${name.problems} />
    </section>`;
}

/** @param {{counter: import("../lib/api-types.js").Counter}} props */
function Counter({ counter: { name, value, segments } }) {
  const edit = useEdit(`counter/${name}`, String(value));
  const save = useAction(async () => {
    if (edit.isChanged && edit.value.trim())
      await change("journal/counter", { name, value: Number(edit.value) });
    edit.forget();
  });
  const remove = useAction(async () =>
    toastUndo(t("listDeleted", { list: name }), await change("journal/delete-counter", { name })),
  );
  // Each tap counts, and is added to whatever another player has made of the value.
  const step = (/** @type {number} */ add) => attempt("journal/counter", { name, add });
  return html`
    <li>
      <form class="row single" onSubmit=${onSubmit(save.run)}>
        <span class="grow wraps">${name}</span>
        <${IconButton} icon="minus" data-repeats label=${t("lower", { name })} disabled=${Boolean(segments) && value === 0} onClick=${() => step(-1)} />
        ${
          segments
            ? html`<${Dial} name=${name} value=${value} segments=${segments} />`
            : html`<${TextField} class="count" type="number" label=${name} hideLabel value=${edit.value} onValue=${edit.set} onChange=${save.run} />`
        }
        <${IconButton} icon="plus" data-repeats label=${t("raise", { name })} disabled=${value === segments} onClick=${() => step(1)} />
        <${IconButton} icon="trash" label=${t("deleteCounter", { name })} onClick=${remove.run} />
      </form>
      <${Problems} problems=${[...save.problems, ...remove.problems]} />
    </li>`;
}

/** @param {{name: string, value: number, segments: number}} props */
function Dial({ name, value, segments }) {
  const point = (/** @type {number} */ index) => {
    const angle = (2 * Math.PI * index) / segments;
    return `${10 * Math.sin(angle)} ${-10 * Math.cos(angle)}`;
  };
  const wedge = (/** @type {number} */ index) =>
    `M0 0L${point(index)}A10 10 0 0 1 ${point(index + 0.5)}A10 10 0 0 1 ${point(index + 1)}z`;
  return html`
    <span class="count dial" role="img" aria-label=${t("clockReads", { name, value, segments })}>
      <svg viewBox="-11 -11 22 22">
        ${Array.from({ length: segments }, (_, index) => html`<path d=${wedge(index)} class=${index < value ? "filled" : undefined} />`)}
      </svg>
      ${value}/${segments}
    </span>`;
}
