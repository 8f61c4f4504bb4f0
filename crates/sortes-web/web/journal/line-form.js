import { html, onSubmit, useState } from "../lib/ui.js";
import { IconButton, TextField } from "../parts/controls.js";

/**
 * A text that is sent and then cleared. It is cleared at once, so that a second Enter sends nothing, and comes
 * back if it was refused.
 * @param {(text: string) => Promise<unknown>} send Gives `undefined` on a refusal.
 * @returns {[string, (text: string) => void, (event: Event) => void]}
 */
export function useLine(send) {
  const [text, setText] = useState("");
  const submit = async () => {
    if (!text.trim()) return;
    setText("");
    if ((await send(text.trim())) === undefined) setText((typed) => typed || text);
  };
  return [text, setText, onSubmit(submit)];
}

/**
 * One line to type, and a button that adds it.
 * @param {{label: string, action?: string, send: (text: string) => Promise<unknown>}} props
 */
export function LineForm({ label, action = label, send }) {
  const [text, setText, submit] = useLine(send);
  return html`
    <form class="row single" onSubmit=${submit}>
      <${TextField} class="grow" label=${label} hideLabel placeholder=${label} value=${text} onValue=${setText} />
      <${IconButton} type="submit" icon="plus" label=${action} />
    </form>`;
}
