import { problemsOf } from "../lib/api.js";
import { draftOf } from "../lib/drafts.js";
import { html, onSubmit, useLayoutEffect, useRef, useState, withValue } from "../lib/ui.js";
import { IconButton } from "../parts/controls.js";
import { Problems } from "../parts/problems.js";
import { draftKey, useCampaignDraft } from "./store.js";

/**
 * A text that is sent and then cleared. It is cleared at once, so that a second Enter sends nothing and the next can
 * be typed. If it is refused it comes back, before whatever was typed since.
 * @param {string} field
 * @param {(text: string) => Promise<unknown>} send
 */
export function useLine(field, send) {
  const [text, setText] = useCampaignDraft(field, "");
  const [problems, setProblems] = useState(/** @type {import("../lib/api.js").Problem[]} */ ([]));
  const submit = async () => {
    const draft = draftOf(draftKey(field));
    const sent = draft.value?.trim();
    if (!sent) return;
    draft.set(undefined);
    try {
      await send(sent);
      setProblems([]);
    } catch (error) {
      draft.set(draft.value ? `${sent} ${draft.value}` : sent);
      setProblems(problemsOf(error));
    }
  };
  return { text, setText, submit, problems };
}

/**
 * A field that wraps, and grows with its text. Enter is `onEnter`, and Shift-Enter starts a line.
 * @param {{label: string, value: string, onValue: (value: string) => void, onEnter: () => unknown}} props
 */
export function GrowingField({ label, value, onValue, onEnter, ...rest }) {
  const element = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useLayoutEffect(() => {
    const area = element.current;
    if (area && !CSS.supports("field-sizing", "content")) {
      area.style.height = "";
      // A hidden field has no height to measure.
      if (area.scrollHeight > 0) area.style.height = `${area.scrollHeight + 2}px`;
    }
  }, [value]);
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    onEnter();
  };
  return html`<textarea ref=${element} class="growing grow" rows="1" enterkeyhint="done" aria-label=${label}
    value=${value} onInput=${withValue(onValue)} onKeyDown=${onKeyDown} ...${rest} />`;
}

/**
 * A text to type, and a button that adds it.
 * @param {object} props
 * @param {string} props.field The name of its draft.
 * @param {string} props.label
 * @param {string} [props.action]
 * @param {(text: string) => Promise<unknown>} props.send
 * @param {import("../lib/ui.js").View} [props.children] Other buttons.
 */
export function LineForm({ field, label, action = label, send, children }) {
  const { text, setText, submit, problems } = useLine(field, send);
  return html`
    <form class="row single line-form" onSubmit=${onSubmit(submit)}>
      <${GrowingField} label=${label} placeholder=${label} value=${text} onValue=${setText} onEnter=${submit} />
      ${children}
      <${IconButton} type="submit" icon="plus" label=${action} />
    </form>
    <${Problems} problems=${problems} />`;
}
