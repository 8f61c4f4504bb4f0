import { html, useId } from "../lib/ui.js";

/**
 * Tabs above the panel of the chosen one. The arrow keys, Home and End move between them.
 * @param {object} props
 * @param {string} props.label
 * @param {import("./controls.js").Choices} props.tabs
 * @param {string} props.value
 * @param {(value: string) => void} props.onValue
 * @param {import("../lib/ui.js").View} [props.children]
 */
export function Tabs({ label, tabs, value, onValue, children }) {
  const id = useId();
  const chosen = tabs.findIndex(([name]) => name === value);
  const move = (/** @type {KeyboardEvent} */ event) => {
    const next = { ArrowRight: chosen + 1, ArrowLeft: chosen - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const index = (next + tabs.length) % tabs.length;
    onValue(tabs[index][0]);
    document.getElementById(`${id}-${index}`)?.focus();
  };
  return html`
    <div class="tabs" role="tablist" aria-label=${label} onKeyDown=${move}>
      ${tabs.map(
        ([name, text], index) => html`
          <button key=${name} type="button" role="tab" id="${id}-${index}" aria-controls="${id}-panel"
            aria-selected=${index === chosen} tabindex=${index === chosen ? 0 : -1} onClick=${() => onValue(name)}>
            ${text}
          </button>`,
      )}
    </div>
    <div class="tab-panel" role="tabpanel" id="${id}-panel" aria-labelledby="${id}-${chosen}">${children}</div>`;
}
