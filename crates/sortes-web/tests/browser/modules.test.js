// Tests that call the app's modules in the page. The site has them bundled, so these need the server.
import assert from "node:assert/strict";
import { player } from "./player.js";
import { scenario } from "./support.js";

const MODULES = { locale: "fr-FR", sizes: ["desktop"], serverOnly: true };

scenario("every choice of a built-in generator has a French label", MODULES, async ({ page, server }) => {
  const { items } = await server.call("GET", "library");
  const generators = items.filter(({ kind }) => kind === "generator");
  const shown = await Promise.all(generators.map(({ name }) => server.call("GET", `target?name=${name}`)));
  const keys = shown.flatMap(({ state = [] }) =>
    state.flatMap(({ name, choices }) => [name, ...(choices ?? [])]),
  );
  assert.ok(keys.includes("swamp"));
  const unlabelled = await page.evaluate(async (keys) => {
    const { keyOfLabel, labelOf } = await import("./results/words.js");
    return keys.filter((key) => !keyOfLabel(labelOf(key)));
  }, keys);
  assert.deepEqual(unlabelled, []);
});

scenario("every problem has a French wording, and no hint names a flag", MODULES, async ({ page }) => {
  const faults = await page.evaluate(async () => {
    const [{ tell, WORDINGS }, { languageChoice }] = await Promise.all([
      import("./problems/tell.js"),
      import("./lib/i18n.js"),
    ]);
    const hints = [
      "add --auto-link",
      "use `sortes journal shuffle`",
      "call Draw::seed",
      "set `overlap: true`",
    ];
    return ["en", "fr"].flatMap((language) => {
      languageChoice.set(language);
      const told = Object.keys(WORDINGS).flatMap((code) =>
        hints.map((hint) => ({ code, ...tell({ code, message: "English", hint }) })),
      );
      return told.filter(
        ({ message, hint }) =>
          /--|`|::/.test(hint) || (language === "fr" && /English|undefined|[{}[\]]/.test(message)),
      );
    });
  });
  assert.deepEqual(faults, []);
});

scenario("a person's name is found in a result", MODULES, async ({ page }) => {
  const names = await page.evaluate(async () => {
    const { personIn } = await import("./results/person.js");
    const table = { table: "t", entries: [{ text: "Smith", fields: { Nom: "Odo" } }], links: [] };
    const shop = {
      sign: "La Vieille Chouette",
      merchant: "Ici se tient la mère Tanaisie. Elle a les yeux vairons.",
    };
    return [table, shop, "At Dusk comes Anselm the Younger, who is lost"].map(personIn);
  });
  assert.deepEqual(names, ["Odo", "la mère Tanaisie", "Anselm the Younger"]);
});

scenario(
  "a refusal's toast shows by the tap",
  { sizes: ["phone"], serverOnly: true },
  async ({ page, server }) => {
    const { result, roll } = player(page);
    const { id } = await roll("Shop");
    await server.call("POST", "journal/undo", {});
    const gap = await page.evaluate(async (id) => {
      const [{ post }, { toastError }] = await Promise.all([
        import("./lib/api.js"),
        import("./parts/toast.js"),
      ]);
      const tapped = document.querySelector(".masthead .brand");
      tapped.click();
      await post("journal/unkeep", { id }).catch(toastError);
      await new Promise(requestAnimationFrame);
      return (
        document.querySelector(".toast").getBoundingClientRect().top - tapped.getBoundingClientRect().bottom
      );
    }, id);
    assert.ok(gap >= 0 && gap < 24, String(gap));
    await result.waitFor({ state: "detached" });
  },
);
