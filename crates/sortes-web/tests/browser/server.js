// The real `sortes serve`, on temporary folders. `site.js` has the same methods for the app with no server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../../target", import.meta.url));
export const BINARY = resolve(process.env.SORTES_BIN ?? join(TARGET, "debug", "sortes"));

export class Server {
  #home = mkdtempSync(join(tmpdir(), "sortes-"));
  #process;
  tables = join(this.#home, "tables");
  url = "";

  write(name, content) {
    mkdirSync(dirname(join(this.tables, name)), { recursive: true });
    writeFileSync(join(this.tables, name), content);
  }

  remove(name) {
    rmSync(join(this.tables, name));
  }

  read(name) {
    return readFileSync(join(this.tables, name), "utf8");
  }

  /** The paths of all files in the table folder, sorted. */
  files() {
    const paths = existsSync(this.tables) ? readdirSync(this.tables, { recursive: true }) : [];
    return paths.filter((path) => statSync(join(this.tables, path)).isFile()).sort();
  }

  /** Calls a route as another client would, and gives its JSON. */
  async call(method, path, body) {
    const response = await fetch(`${this.url}/api/${path}`, { method, body: JSON.stringify(body) });
    return response.json();
  }

  /** Shows the app in a page, with these table files. */
  async open(page, files) {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    await this.#start("0");
    await page.goto(this.url);
  }

  async #start(port, host = "127.0.0.1") {
    assert.ok(existsSync(BINARY), `there is no ${BINARY}: run "cargo build", or set SORTES_BIN`);
    const env = { HOME: this.#home, XDG_DATA_HOME: join(this.#home, "data"), SORTES_TABLES: this.tables };
    this.#process = spawn(BINARY, ["serve", "--port", port, "--host", host], {
      env,
      stdio: ["ignore", "pipe", "pipe"],
    });
    let complaints = "";
    this.#process.stderr.on("data", (text) => {
      complaints += text;
    });
    const failed = once(this.#process, "close").then(() => [""]);
    [this.url] = await Promise.race([once(createInterface(this.#process.stdout), "line"), failed]);
    assert.match(this.url, /^http:\/\/127\.0\.0\.1:\d+(\/\?token=[\w-]+)?$/, complaints);
  }

  async #kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "close");
  }

  /** Kills the server, as a power cut would, and starts it again at the same address. */
  async restart() {
    await this.#kill();
    await this.#start(new URL(this.url).port);
  }

  /** Starts again as it does for phones, and gives its link with the token, at this computer's loopback address. */
  async share() {
    await this.#kill();
    await this.#start("0", "0.0.0.0");
    return this.url;
  }

  async stop() {
    await this.#kill();
    rmSync(this.#home, { recursive: true });
  }
}
