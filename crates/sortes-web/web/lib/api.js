import { language } from "./i18n.js";
import { useEffect, useState } from "./ui.js";
import { t } from "./words.js";

/**
 * @typedef {object} Problem
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} message
 * @property {string | null} [hint]
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {number | null} [column]
 */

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
 * The address of a route, in the page's language.
 * @param {string} path After `/api/`.
 * @param {Query} [query] Empty values are left out.
 */
export function apiUrl(path, query = {}) {
  const pairs = [["lang", language()], ...Object.entries(query).filter(([, value]) => (value ?? "") !== "")];
  return `api/${path}?${new URLSearchParams(pairs.map(([name, value]) => [String(name), String(value)]))}`;
}

/**
 * Calls a route and gives its JSON, or throws an `ApiError`.
 * @param {string} method
 * @param {string} path After `/api/`.
 * @param {{body?: unknown, query?: Query}} [options] A `Blob` is sent as it is, any other body as JSON.
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, query } = {}) {
  const isFile = body instanceof Blob;
  let response;
  let answer;
  try {
    response = await fetch(apiUrl(path, query), {
      method,
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? body : JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new ApiError(0, [{ severity: "error", code: "unreachable", message: t("unreachable") }]);
  }
  if (!response.ok) throw new ApiError(response.status, answer.problems);
  return answer;
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export const get = (path, query) => request("GET", path, { query });

/**
 * @param {string} path
 * @param {unknown} [body]
 */
export const post = (path, body = {}) => request("POST", path, { body });

/**
 * Loads a value, and again when an input changes. The last value stays while the next one loads, and an answer
 * that comes after a newer request is dropped.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @param {number} [delay] Milliseconds to wait first, so that typing makes one request.
 * @returns {{value?: T, problems?: Problem[], isLoading: boolean}}
 */
export function useLoaded(load, inputs, delay = 0) {
  const [loaded, setLoaded] = useState(/** @type {ReturnType<typeof useLoaded<T>>} */ ({ isLoading: true }));
  useEffect(() => {
    let isWanted = true;
    setLoaded((last) => ({ ...last, isLoading: true }));
    const timer = setTimeout(async () => {
      const next = await load().then(
        (value) => ({ value }),
        (error) => ({ problems: problemsOf(error) }),
      );
      if (isWanted) setLoaded({ ...next, isLoading: false });
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return loaded;
}
