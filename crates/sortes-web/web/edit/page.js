import { html } from "../lib/ui.js";
import { Home } from "./home.js";
import { ImportPage } from "./import.js";
import { GeneratorPage, SourceEditor, SourcePage } from "./source.js";
import { TableEditor, TablePage } from "./table.js";
import { Wizard } from "./wizard.js";

/** @param {{parts: string[]}} props */
export function EditPage({ parts }) {
  const [place, first, second] = parts;
  const [View, props] = new Map(
    /** @type {[string, [unknown, object?]][]} */ ([
      ["new", [ImportPage]],
      ["blank", [TableEditor]],
      ["wizard", [Wizard]],
      ["new-generator", [SourceEditor]],
      ["table", [TablePage, { name: first }]],
      ["generator", [GeneratorPage, { name: first }]],
      ["source", [SourcePage, { file: first, name: second }]],
    ]),
  ).get(place) ?? [Home];
  return html`<${View} key=${parts.join("/")} ...${props} />`;
}
