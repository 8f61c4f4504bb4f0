import { change } from "../journal/store.js";
import { toastUndo } from "../journal/undo.js";
import { t as journalWords } from "../journal/words.js";
import { useDraft } from "../lib/drafts.js";
import { useAction } from "../lib/once.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Button, TextField } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { Problems } from "../parts/problems.js";
import { personIn } from "../results/person.js";
import { listLabel } from "../results/words.js";
import { t } from "./words.js";

/**
 * The button that adds the person of a result to the list of characters. It asks for a name when it finds none.
 * @param {{result: unknown}} props
 */
export function AddCharacter({ result }) {
  const [isAsking, setAsking] = useState(false);
  const [typed, setTyped, forgetTyped] = useDraft("play/character", "");
  const list = listLabel("Characters");
  const label = journalWords("addTo", { list });
  const adding = useAction(async (/** @type {string} */ text) => {
    const added = await change("journal/add", { list: "Characters", text });
    if (isAsking) forgetTyped();
    setAsking(false);
    toastUndo(journalWords("added", { text, list }), added);
  });
  const add = () => {
    const name = personIn(result);
    if (name) adding.run(name);
    else setAsking(true);
  };
  const problems = html`<${Problems} problems=${adding.problems} />`;
  const form = html`
    <form class="stack" onSubmit=${onSubmit(() => adding.run(typed))}>
      <${TextField} label=${t("personName")} hint=${t("noPerson")} value=${typed} onValue=${setTyped} autofocus />
      ${problems}
      <div><${Button} type="submit" look="primary">${t("add")}<//></div>
    </form>`;
  return html`
    <${Button} look="quiet" icon="person" onClick=${add}>${label}<//>
    ${isAsking ? html`<${Dialog} title=${label} onClose=${() => setAsking(false)}>${form}<//>` : problems}`;
}
