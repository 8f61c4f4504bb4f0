// A booklet of the journal, shown as it will be printed.
import { fetchFile, useLoaded } from "../lib/api.js";
import { go } from "../lib/router.js";
import { html, useEffect, useLayoutEffect, useRef } from "../lib/ui.js";
import { Button, IconButton } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { saveFile } from "../parts/download.js";
import { Problems } from "../parts/problems.js";
import { closeDialog, journalDialog } from "./store.js";
import { t } from "./words.js";

/** @typedef {"story" | "kept" | number} Subject The whole story, the kept results, or the entry of this id. */

/** Whether a print button opened the page. One that is reloaded, or reached by Back, does not print by itself. */
let isWanted = false;

/** @param {{subject: Subject, onChoice?: () => void}} props */
export function PrintButtons({ subject, onChoice }) {
  const open = (/** @type {string} */ reader) => () => {
    onChoice?.();
    isWanted = true;
    go("booklet", String(subject), reader);
  };
  return html`
    <div class="row">
      <${Button} icon="print" onClick=${open("master")}>${t("printForMaster")}<//>
      <${Button} icon="print" onClick=${open("players")}>${t("printForPlayers")}<//>
      <small>${t("printHint")}</small>
    </div>`;
}

/** @param {{id: number}} props */
const PrintDialog = ({ id }) => html`
  <${Dialog} title=${t("print")} onClose=${closeDialog}>
    <${PrintButtons} subject=${id} onChoice=${closeDialog} />
  <//>`;

/**
 * Asks whom to print an entry for.
 * @param {{id: number}} props
 */
export const PrintButton = ({ id }) => html`
  <${IconButton} icon="print" label=${t("print")} onClick=${() => journalDialog.set(html`<${PrintDialog} id=${id} />`)} />`;

/**
 * The file, with its style apart from its body: the app's policy forbids a style element.
 * @param {string} subject
 * @param {string} reader
 */
async function load(subject, reader) {
  const part = subject === "story" ? {} : subject === "kept" ? { kept: true } : { entry: subject };
  const query = { format: "html", players: reader === "players" || undefined, ...part };
  const file = await fetchFile("GET", "journal/export", { query });
  const [, style, rest] = (await file.text()).split(/<\/?style>/);
  return {
    file,
    style,
    body: rest.slice(rest.indexOf("<body>") + "<body>".length, rest.lastIndexOf("</body>")),
  };
}

/**
 * The address after the `#` is the app's own, so a link within the booklet must not change it.
 * @param {MouseEvent} event
 */
function follow(event) {
  const address = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  const entry = address?.startsWith("#") && document.getElementById(address.slice(1));
  if (!entry) return;
  event.preventDefault();
  entry.tabIndex = -1;
  entry.focus({ preventScroll: true });
  entry.scrollIntoView({ block: "center" });
}

/** @param {Awaited<ReturnType<typeof load>>} props */
function Paper({ style, body }) {
  const paper = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    document.adoptedStyleSheets = [sheet];
    // The engine wrote it, and escaped every text in it.
    if (paper.current) paper.current.innerHTML = body;
    return () => {
      document.adoptedStyleSheets = [];
    };
  }, [style, body]);
  useEffect(() => {
    if (!isWanted) return;
    isWanted = false;
    print();
  }, []);
  return html`<div ref=${paper} class="paper" onClick=${follow}></div>`;
}

/** @param {{subject: string, reader: string}} props */
function Booklet({ subject, reader }) {
  const { value, problems } = useLoaded(() => load(subject, reader), []);
  const back = () => (/^\d+$/.test(subject) ? go("play", "-", subject) : go("journal"));
  return html`
    <main class="page booklet-page">
      <div class="row single booklet-tools">
        <${IconButton} icon="back" label=${t("leaveBooklet")} onClick=${back} />
        <b class="grow">${t(reader === "players" ? "forPlayers" : "forMaster")}</b>
        <${IconButton} icon="download" label=${t("saveBooklet")} disabled=${!value} onClick=${() => value && saveFile(value.file)} />
        <${Button} look="primary" disabled=${!value} onClick=${() => print()}>${t("print")}<//>
      </div>
      <${Problems} problems=${problems} />
      ${value && html`<${Paper} ...${value} />`}
    </main>`;
}

/** @param {{parts: string[]}} props */
export const BookletPage = ({ parts: [subject = "story", reader] }) =>
  html`<${Booklet} key="${subject}/${reader}" subject=${subject} reader=${reader} />`;
