// A solo player's story appears in their notes as they play.
import assert from "node:assert/strict";
import { player } from "./player.js";
import { assertAccessible, scenario } from "./support.js";

const PACKAGE = `
datasworn_version: "0.1.0"
type: ruleset
_id: marsh
oracles:
  travel:
    type: oracle_collection
    name: Travel
    contents:
      peril:
        type: oracle_rollable
        name: Peril
        dice: 1d1
        rows:
          - { roll: { min: 1, max: 1 }, text: Something stirs, oracle_rolls: [{ oracle: "oracle_rollable:marsh/travel/beast" }] }
      beast:
        type: oracle_rollable
        name: Marsh beast
        dice: 1d1
        rows: [{ roll: { min: 1, max: 1 }, text: A *pale* eel }]
`;
const files = {
  "marsh.yaml": PACKAGE,
  "camp.yaml": `generator: camp\ntitle: Camp\ntemplates: "{{ counter('Supplies') }} rations, ritual at {{ counter('Ritual') }}"`,
  "Notes/Story.md": "My own opening.\n",
};

scenario(
  "a solo player's story appears in their notes as they play",
  { files, serverOnly: true },
  async ({ page, server }) => {
    const { button, field, visit, result, rolling, journal, tab, sees, enter, roll } = player(page);
    await button("Campaign: My campaign").click();
    await field("File").fill("Notes/Story");
    await button("Keep in sync").click();
    await sees("Kept up to date in");
    await assertAccessible(page);
    await page.keyboard.press("Escape");

    await visit("journal");
    await field("Real d10").fill("9");
    await enter("Next scene", "At the ferry");
    await enter("Write a note", "Met [[Brother Odo]].");
    await sees("Brother Odo", journal.locator(".markdown"));
    await tab("Lists");
    await enter("Add to Characters", "Mara");
    await enter("New counter", "Supplies");
    await enter("Supplies", "5");
    await button("Undo: counter (Supplies 5)").waitFor();
    await button("Lower Supplies").click();
    await field("Kind").selectOption("Clock of 6");
    await enter("New counter", "Ritual");
    await button("Raise Ritual").dblclick();
    await page.getByRole("img", { name: "Ritual: 2 of 6" }).waitFor();
    await assertAccessible(page);
    await rolling(() => button("Roll Characters").click());
    await sees("Mara", result);
    assert.equal((await roll("Camp")).text, "4 rations, ritual at 2");

    const written = (await server.read("Notes/Story.md")).replace(
      "]].\n",
      "]].\n\nHe is hiding something.\n",
    );
    await server.write("Notes/Story.md", written);
    await visit("oracle");
    await field("Or odds in %").fill("75");
    await sees("Exceptional yes 15%");
    await field("Question").fill("Is the rope cut?");
    await button("Options").click();
    await rolling(() => enter("Real d100", "75"));
    await assertAccessible(page);

    await roll("Peril");
    await rolling(() => button("Marsh beast", result).click());
    await sees("A pale eel", result);

    const story = await server.read("Notes/Story.md");
    const parts = [
      "My own opening.",
      "## Scene 1: At the ferry",
      "Met [[Brother Odo]].",
      "He is hiding something.",
      "**Characters:** Mara",
      "**Is the rope cut?** Yes *(75%, rolled 75)*",
      "- You may roll: Marsh beast",
      "- Ritual: 2/6",
    ];
    assert.deepEqual(
      story.split("\n").filter((line) => parts.includes(line)),
      parts,
      story,
    );
  },
);
