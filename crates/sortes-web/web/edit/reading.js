// The controls for what a file does not say of itself, and the account of how it was read.
import { html } from "../lib/ui.js";
import { Checkbox, SelectField, TextField } from "../parts/controls.js";
import { FORMAT_NAMES } from "./export.js";
import { t } from "./words.js";

/** The query of the import routes, before the user says anything. */
export const UNSAID = {
  title: "",
  format: "",
  encoding: "",
  auto_dice: false,
  auto_link: false,
  dice: "",
  columns: "",
  each_column: false,
  split_at: "",
};

/** @typedef {typeof UNSAID} Options */
/** @typedef {(typeof ROLES)[number]} Role */

const ROLES = /** @type {const} */ ([
  "roll",
  "result",
  "weight",
  "description",
  "tags",
  "links",
  "field",
  "skip",
]);

/** Each by its label, with the word for the languages that it writes. */
const ENCODINGS = /** @type {const} */ ([
  ["UTF-8", "unicode"],
  ["UTF-16LE", "unicode"],
  ["windows-1252", "western"],
  ["macintosh", "western"],
  ["windows-1250", "central"],
  ["ISO-8859-2", "central"],
  ["windows-1257", "baltic"],
  ["windows-1251", "cyrillic"],
  ["KOI8-R", "cyrillic"],
  ["windows-1253", "greek"],
  ["windows-1254", "turkish"],
  ["windows-1255", "hebrew"],
  ["windows-1256", "arabic"],
  ["Shift_JIS", "japanese"],
  ["GBK", "chinese"],
  ["Big5", "chinese"],
  ["EUC-KR", "korean"],
]);

/** @type {Record<string, Parameters<typeof t>[0]>} */
const LINE_KINDS = {
  ...Object.fromEntries(ROLES.map((role) => [role, `role_${role}`])),
  entry: "line_entry",
  "rest of the entry above": "line_continued",
  "skipped cell": "line_skipped",
  title: "title",
  header: "line_header",
  credit: "line_credit",
  setting: "line_setting",
  prose: "line_prose",
  "page number": "line_page",
  comment: "line_comment",
  code: "line_code",
  markup: "line_markup",
  data: "line_data",
  reported: "line_reported",
};

/** @returns {Record<string, string>} */
const formats = () => ({
  text: t("plainText"),
  spreadsheet: t("spreadsheet"),
  ...FORMAT_NAMES,
  datasworn: "Datasworn",
  tracery: "Tracery",
  perchance: "Perchance",
  "inspiration-pad": "Inspiration Pad",
});

/**
 * @param {object} props
 * @param {Options} props.options
 * @param {(options: Options) => void} props.onOptions
 * @param {any} [props.read] The last preview that could be read, which stays while a choice of the user's cannot be.
 * @param {boolean} props.hasFiles A pasted text has no encoding.
 * @param {boolean} props.isSingle Whether it is one text or one file.
 */
export function Reading({ options, onOptions, read, hasFiles, isSingle }) {
  const set = (/** @type {keyof Options} */ key) => (/** @type {string | boolean} */ value) =>
    onOptions({ ...options, [key]: value });
  const box = (/** @type {"auto_dice" | "auto_link" | "each_column"} */ key) =>
    html`<${Checkbox} label=${t(key)} checked=${options[key]} onChecked=${set(key)} />`;
  const detected = read && !options.format && (formats()[read.format] ?? read.format);
  const automatic = detected ? t("detected", { format: detected }) : t("automatic");
  const encodings = ENCODINGS.map(([label, script]) => [label, `${t(`script_${script}`)} (${label})`]);

  /** @type {{head: string, role: Role}[]} */
  const columns = read?.columns ?? [];
  const roles = options.columns ? options.columns.split(",") : columns.map(({ role }) => role);
  const column = (/** @type {string} */ role, /** @type {number} */ place) => html`
    <${SelectField} label=${[t("column", { number: place + 1 }), columns[place]?.head].filter(Boolean).join(" · ")}
      choices=${ROLES.map((key) => [key, t(`role_${key}`)])} value=${role}
      onValue=${(/** @type {string} */ chosen) => set("columns")(roles.with(place, chosen).join(","))} />`;
  // Other splits give other columns, so the roles of the old ones are forgotten.
  const split = (/** @type {string} */ split_at) => onOptions({ ...options, split_at, columns: "" });
  const splitKind = ["", "capital"].includes(options.split_at) ? options.split_at : "typed";
  const splits = [
    ["", t("split_none")],
    ["capital", t("split_capital")],
    ["typed", t("split_typed")],
  ];
  const layout = html`
    <${TextField} label=${t("tableDice")} value=${options.dice} onValue=${set("dice")} placeholder=${read?.tables[0]?.table.dice || "d20"} autocapitalize="off" />
    ${roles.length > 1 && html`<div class="columns">${roles.map(column)}</div>`}
    ${box("each_column")}
    <${SelectField} label=${t("split")} choices=${splits} value=${splitKind}
      onValue=${(/** @type {string} */ kind) => split(kind === "typed" ? "1" : kind)} />
    ${splitKind === "typed" && html`<${TextField} label=${t("splitAt")} hint=${t("splitAtHint")} value=${options.split_at.trim()} onValue=${(/** @type {string} */ typed) => split(typed || " ")} />`}`;
  return html`
    ${isSingle && !(read?.count > 1) && html`<${TextField} label=${t("title")} value=${options.title} onValue=${set("title")} placeholder=${read?.tables[0]?.table.title} />`}
    <div>${box("auto_dice")}${box("auto_link")}</div>
    <details class="reading">
      <summary>${t("adjustReading")}</summary>
      <div class="stack tight">
        <div class="columns">
          ${isSingle && html`<${SelectField} label=${t("format")} choices=${[["", automatic], ...Object.entries(formats())]} value=${options.format} onValue=${set("format")} />`}
          ${hasFiles && html`<${SelectField} label=${t("encoding")} choices=${[["", t("automatic")], ...encodings]} value=${options.encoding} onValue=${set("encoding")} />`}
        </div>
        ${isSingle && layout}
      </div>
    </details>`;
}

/** @param {{lines: import("../lib/api-types.js").ExplainedLine[], count: number}} props */
export function Lines({ lines, count }) {
  const word = (/** @type {string} */ kind) => t(LINE_KINDS[kind] ?? "line_leftOut");
  return html`
    <details class="reading">
      <summary>${t("whatLinesBecame")}</summary>
      <ol class="lines-read">
        ${lines.map(
          ({ number, text, kinds }) => html`
            <li class=${kinds.includes("reported") ? "reported" : undefined}>
              <span class="muted">${number}</span><span class="mono">${text}</span><small>${kinds.map(word).join(", ")}</small>
            </li>`,
        )}
      </ol>
      ${count > lines.length && html`<small>${t("andMore", { count: count - lines.length })}</small>`}
    </details>`;
}
