// The only script of a published page that is not packed. It unpacks the style, the screen and the engine.
import { fromBase91 } from "./base91.js";
import { fromLzma } from "./lzma.js";

const holder = /** @type {HTMLElement} */ (document.getElementById("player"));
const [styleEnd, scriptEnd, size] = String(holder.dataset.ends).split(" ").map(Number);
const bytes = fromLzma(fromBase91(String(holder.textContent)), size);

/** @type {(tag: string, start: number, end: number) => HTMLElement} */
const elementOf = (tag, start, end) =>
  Object.assign(document.createElement(tag), {
    textContent: new TextDecoder().decode(bytes.subarray(start, end)),
  });

holder.remove();
// The screen's script finds the engine on its own element.
const script = Object.assign(elementOf("script", styleEnd, scriptEnd), { engine: bytes.subarray(scriptEnd) });
document.head.append(elementOf("style", 0, styleEnd), script);
