import { language } from "./i18n.js";
import { Store } from "./store.js";
import { useLayoutEffect, useState } from "./ui.js";
import { t } from "./words.js";

/** @import * as Api from "./api-types.js" */

/** @typedef {Pick<Api.Problem, "severity" | "code" | "message"> & Partial<Api.Problem>} Problem The page's own have no place. */

/** A refusal by the server; status 0 when it did not answer. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {Problem[]} problems
   */
  constructor(status, problems) {
    super(problems.map((problem) => problem.message).join("\n"));
    this.status = status;
    this.problems = problems;
  }
}

/**
 * The problems that anything thrown stands for.
 * @param {unknown} error
 * @returns {Problem[]}
 */
export const problemsOf = (error) =>
  error instanceof ApiError ? error.problems : [{ severity: "error", code: "page", message: String(error) }];

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

/**
 * @typedef {object} Options
 * @property {unknown} [body] A `Blob` is sent as it is, any other body as JSON.
 * @property {Query} [query] Empty values are left out.
 * @property {AbortSignal} [signal] Gives up on the answer.
 */

/** @typedef {(url: string, init: {method: string, body?: string | Blob, signal?: AbortSignal}) => Promise<Response>} Transport */

/** @type {Transport} */
let transport = (url, init) => fetch(url, init);

/** Whether the routes run in this browser, so that the user has no folder of tables and no command line. */
export let hasNoServer = false;

/** @param {Transport} send Takes the place of `fetch` for all routes. It may throw an `ApiError`. */
export function runWithoutServer(send) {
  transport = send;
  hasNoServer = true;
}

/** The campaign that the page shows. Every request names it, since another device may open another at any time. */
export const shownCampaign = new Store("");

/**
 * The address of a route, in the page's language and campaign.
 * @param {string} path After `/api/`.
 * @param {Query} [query]
 */
function apiUrl(path, query = {}) {
  const all = { lang: language(), campaign: shownCampaign.value, ...query };
  const pairs = Object.entries(all).filter(([, value]) => (value ?? "") !== "");
  return `api/${path}?${new URLSearchParams(pairs.map(([name, value]) => [String(name), String(value)]))}`;
}

/**
 * Calls a route and gives what `read` makes of its answer, or throws an `ApiError`.
 * @template T
 * @param {string} method
 * @param {string} path After `/api/`.
 * @param {Options} options
 * @param {(response: Response) => Promise<T>} read
 */
async function call(method, path, { body, query, signal }, read) {
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const response = await transport(apiUrl(path, query), { method, body: sent, signal });
    if (!response.ok) throw new ApiError(response.status, (await response.json()).problems);
    return await read(response);
  } catch (error) {
    if (error instanceof ApiError || signal?.aborted) throw error;
    throw new ApiError(0, [{ severity: "error", code: "unreachable", message: t("unreachable") }]);
  }
}

/**
 * Calls a route and gives its JSON, or throws an `ApiError`.
 * @param {string} method
 * @param {string} path After `/api/`.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export const request = (method, path, options = {}) =>
  call(method, path, options, (response) => response.json());

/**
 * Calls a route that gives a file, or throws an `ApiError`.
 * @param {string} method
 * @param {string} path After `/api/`.
 * @param {Options} [options]
 */
export const fetchFile = (method, path, options = {}) =>
  call(method, path, options, async (response) => {
    const name = response.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "";
    const blob = await response.blob();
    return new File([blob], decodeURIComponent(name), { type: blob.type });
  });

/**
 * @template {keyof Api.GetAnswers} Path
 * @param {Path} path
 * @param {Query} [query]
 * @returns {Promise<Api.GetAnswers[Path]>}
 */
export const get = (path, query) => request("GET", path, { query });

/**
 * @template {keyof Api.PostAnswers} Path
 * @param {Path} path
 * @param {unknown} [body]
 * @param {Omit<Options, "body">} [options]
 * @returns {Promise<Api.PostAnswers[Path]>}
 */
export const post = (path, body = {}, options = {}) => request("POST", path, { ...options, body });

/**
 * Loads a value, and again when an input changes. The last value stays while the next one loads, and an answer
 * that comes after a newer request is dropped.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load The signal tells when its value is no longer wanted.
 * @param {unknown[]} inputs
 * @param {number} [delay] Milliseconds to wait first, so that typing makes one request.
 * @returns {{value?: T, problems?: Problem[], isLoading: boolean}}
 */
export function useLoaded(load, inputs, delay = 0) {
  const [loaded, setLoaded] = useState(/** @type {ReturnType<typeof useLoaded<T>>} */ ({ isLoading: true }));
  // The request leaves before the browser paints, so the two go on side by side.
  useLayoutEffect(() => {
    const unwanted = new AbortController();
    setLoaded((last) => (last.isLoading ? last : { ...last, isLoading: true }));
    const start = async () => {
      const next = await load(unwanted.signal).then(
        (value) => ({ value }),
        (error) => ({ problems: problemsOf(error) }),
      );
      if (!unwanted.signal.aborted) setLoaded({ ...next, isLoading: false });
    };
    const timer = delay > 0 ? setTimeout(start, delay) : void start();
    return () => {
      unwanted.abort();
      clearTimeout(timer);
    };
  }, inputs);
  return loaded;
}
