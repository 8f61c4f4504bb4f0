// The app with no server, on a static host. It has the methods of `server.js`, by way of the site's own worker.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { addressOf, LOBBY } from "../../web/site/protocol.js";

/** The folder that `scripts/build-site` wrote. When it is set, the tests run on the site and not on the server. */
export const SITE = process.env.SORTES_SITE;

/** The site must work from any folder, so every test has it in one. */
const FOLDER = "/some/folder";
const MEDIA_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

let built;

export class Site {
  #page;
  #host = createServer((request, response) => {
    const [path] = request.url.split("?");
    this.requests.push(`${request.method} ${request.url}`);
    const name = path.replace(`${FOLDER}/`, "") || "index.html";
    if (path === "/blank") return response.setHeader("Content-Type", "text/html").end();
    if (!this.hosted.has(name)) return response.writeHead(404).end();
    response.setHeader("Content-Type", MEDIA_TYPES[extname(name)] ?? "application/octet-stream");
    response.end(this.hosted.get(name));
  });
  /** The host's files, which a test may change. */
  hosted = new Map();
  requests = [];
  url = "";

  async listen() {
    assert.ok(SITE && existsSync(SITE), 'run "scripts/build-site DIR", and set SORTES_SITE to that folder');
    built ??= readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]);
    this.hosted = new Map(built);
    await once(this.#host.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#host.address().port}${FOLDER}`;
  }

  /** Shows the app in a page, with these table files. */
  async open(page, files) {
    this.#page = page;
    if (!this.url) await this.listen();
    await page.context().addInitScript(reportAnswers);
    if (Object.keys(files).length > 0) {
      await page.goto(new URL("/blank", this.url).href);
      await page.evaluate((url) => {
        window.holder = new Worker(url);
        window.holder.postMessage({ kind: "hold", id: "first" });
      }, `${this.url}/worker.js`);
      await this.#commit(files);
    }
    await page.goto(`${this.url}/`);
  }

  /** Has the holder of the files do a task, as another tab would. */
  async #ask(task) {
    const answer = await this.#page.evaluate(askHolder, { task, lobby: LOBBY, prefix: addressOf("") });
    assert.equal(answer.failure, undefined);
    return answer.value;
  }

  #commit(files) {
    const encoded = ([name, content]) => [
      `tables/${name}`,
      content === null ? null : Buffer.from(content).toString("base64"),
    ];
    return this.#ask({ kind: "commit", files: Object.entries(files).map(encoded) });
  }

  write(name, content) {
    return this.#commit({ [name]: content });
  }

  remove(name) {
    return this.#commit({ [name]: null });
  }

  async read(name) {
    const { tables } = await this.#ask({ kind: "snapshot" });
    return Buffer.from(new Map(tables).get(`tables/${name}`)).toString();
  }

  async files() {
    const { tables } = await this.#ask({ kind: "snapshot" });
    return tables.map(([path]) => path.replace("tables/", "")).sort();
  }

  /** The open campaign as an SQLite file. */
  async journalFile() {
    return Buffer.from((await this.#ask({ kind: "snapshot" })).journal);
  }

  async call(method, path, body) {
    const answer = await this.#ask({ kind: "route", method, url: `api/${path}`, body: JSON.stringify(body) });
    return JSON.parse(Buffer.from(answer.body));
  }

  /** Ends the page's workers without a word to the page. */
  async restart() {
    await Promise.all(
      this.#page.workers().map((worker) => {
        worker.evaluate("close()").catch(() => {});
        return once(worker, "close");
      }),
    );
  }

  /** Takes the host off the network. */
  async stop() {
    this.#host.closeAllConnections();
    await new Promise((resolve) => this.#host.close(resolve));
  }
}

/** Has a page write notes without a pause, for as long as it lives. */
export function keepWriting(page) {
  const task = { kind: "route", method: "POST", url: "api/journal/note", body: '{"text": "Rain"}' };
  const question = JSON.stringify({ task, lobby: LOBBY, prefix: addressOf("") });
  return page.evaluate(`void (async () => { for (;;) await (${askHolder})(${question}); })()`);
}

/** Runs in the page. */
function askHolder({ task, lobby, prefix }) {
  if (task.files) {
    const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    task.files = new Map(task.files.map(([path, base64]) => [path, base64 === null ? null : bytes(base64)]));
  }
  return new Promise((resolve) => {
    setTimeout(resolve, 60_000, { failure: "no worker answered" });
    const from = crypto.randomUUID();
    const inbox = new BroadcastChannel(prefix + from);
    inbox.onmessage = ({ data: { isStarted, failure, value } }) => {
      if (!isStarted) resolve({ failure, value: value && { ...value, tables: [...(value.tables ?? [])] } });
    };
    const hall = new BroadcastChannel(lobby);
    hall.onmessage = ({ data }) => {
      if (!data.holder) return;
      hall.close();
      new BroadcastChannel(prefix + data.holder).postMessage({ id: 0, from, task });
    };
    hall.postMessage("who");
  });
}

/** Runs in the page: fires the event "answer" for each route's answer, since none crosses the network. */
function reportAnswers() {
  const urls = new Map();
  for (const name of ["Worker", "BroadcastChannel"]) {
    const Original = window[name];
    window[name] = class extends Original {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", ({ data }) => {
          const detail = { url: urls.get(data.id), body: data.value?.body };
          if (detail.url && detail.body) dispatchEvent(new CustomEvent("answer", { detail }));
        });
      }
      postMessage(message) {
        if (message.id && message.task) urls.set(message.id, message.task.url);
        super.postMessage(message);
      }
    };
  }
}

/** Does something, and gives the JSON of the next answer of a route whose address matches, on the site or the server. */
export async function answerTo(page, pattern, act) {
  if (!SITE) {
    const [response] = await Promise.all([page.waitForResponse(pattern), act()]);
    return response.json();
  }
  const awaited = await page.evaluateHandle((pattern) => {
    const awaited = {};
    addEventListener("answer", ({ detail: { url, body } }) => {
      if (pattern.test(url)) awaited.text ??= new TextDecoder().decode(body);
    });
    return awaited;
  }, pattern);
  await act();
  return JSON.parse(await (await page.waitForFunction(({ text }) => text, awaited)).jsonValue());
}
