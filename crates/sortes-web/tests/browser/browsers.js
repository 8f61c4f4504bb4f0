// Finds the browsers that are installed.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(found, `install ${names[0]}, or set ${variable} to its path`);
  return found;
}

export const chromiumOptions = () => ({
  executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-gpu", "--disable-quic"],
});

export const findFirefox = () => find("FIREFOX", ["firefox-esr", "firefox"]);
