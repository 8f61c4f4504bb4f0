import { problemsOf } from "../lib/api.js";
import { href } from "../lib/router.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Button, IconButton, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { excerptOf } from "./log.js";
import { attempt, change } from "./store.js";
import { t } from "./words.js";

/** @typedef {import("./store.js").Journal["kept"][number]} Kept */

/** @param {{journal: import("./store.js").Journal}} props */
export function KeptResults({ journal }) {
  const [edited, setEdited] = useState(/** @type {Kept | null} */ (null));
  if (journal.kept.length === 0) return html`<p class="empty">${t("noKept")}</p>`;
  const draw = (/** @type {Kept} */ kept) => {
    const name = kept.name || excerptOf(kept.text).split("\n")[0];
    return html`
      <li key=${kept.id}>
        <div class="row single">
          <h3 class="grow"><a href=${href("play", "-", String(kept.id))}>${name}</a></h3>
          <${IconButton} icon="pencil" label=${t("editKept", { name })} onClick=${() => setEdited(kept)} />
          <${IconButton} icon="close" label=${t("unkeep", { name })} onClick=${() => attempt("journal/unkeep", { id: kept.id })} />
        </div>
        ${kept.note && html`<p class="question lines">${kept.note}</p>`}
        <p class="excerpt">${excerptOf(kept.text)}</p>
      </li>`;
  };
  return html`
    <ul class="records" aria-label=${t("kept")}>${journal.kept.toReversed().map(draw)}</ul>
    ${edited && html`<${NameKept} kept=${edited} onClose=${() => setEdited(null)} />`}`;
}

/** @param {{kept: Pick<Kept, "id" | "name" | "note">, onClose: () => void}} props */
export function NameKept({ kept, onClose }) {
  const [name, setName] = useState(kept.name);
  const [note, setNote] = useState(kept.note);
  const [problems, setProblems] = useState(/** @type {import("../lib/api.js").Problem[]} */ ([]));
  const save = () =>
    change("journal/keep", { id: kept.id, name, note }).then(onClose, (error) =>
      setProblems(problemsOf(error)),
    );
  return html`
    <${Dialog} title=${t("keptTitle")} onClose=${onClose}>
      <form class="stack" onSubmit=${onSubmit(save)}>
        <${TextField} label=${t("keptName")} autofocus value=${name} onValue=${setName} />
        <${TextField} label=${t("note")} rows="3" value=${note} onValue=${setNote} />
        <${Problems} problems=${problems} />
        <${Button} type="submit" look="primary">${t("save")}<//>
      </form>
    <//>`;
}
