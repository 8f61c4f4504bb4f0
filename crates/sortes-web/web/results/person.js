// Finds the name of the person in a result, for the list of characters.
import { isDice, isMap, isRecord, isTable } from "./shapes.js";

const NAME_FIELD = /^((full|npc|character)[ _-]?)?(name|nom|nombre)$/i;
const MOST_WORDS = 5;
const CAPITALISED = String.raw`\p{Lu}[\p{L}\p{M}'’-]*`;
/** Two words or more that start with a capital, such as "Mother Tansy" or "Anselm the Younger". */
const NAME = new RegExp(
  String.raw`(?<!\p{L})${CAPITALISED}(?: (?:(?:the|of|van|von|de la|de|du|des|le|la) |[ld]['’])?${CAPITALISED})+`,
  "gu",
);
/** French gives a title no capital: "la mère Tanaisie". */
const TITLED =
  /(?<!\p{L})(?:[Ll][ea] |[Ll]['’])?(?:[Mm](?:ère|aître)|[Pp](?:ère|etite?)|[Dd]ame|[Ss]ire|frère|sœur|tante|oncle|vieux|vieille|veuve|grande?) \p{Lu}[\p{L}-]+/u;
/** What starts the name of an inn or a place, or merely a sentence. */
const NO_PERSON = /^(the|an?|in|at|on|today|au|aux|à|le|la|les|une?|chez) /i;

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function textsOf(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsOf) : [];
}

/**
 * The value of the first field that is called a name.
 * @param {unknown} value
 * @returns {string | undefined}
 */
function nameField(value) {
  if (!isRecord(value)) return undefined;
  if (isTable(value)) return nameField(value.entries[0]?.fields) ?? nameField(value.entries[0]?.value);
  const own = Object.entries(value).find(
    ([key, text]) => NAME_FIELD.test(key) && typeof text === "string" && text,
  );
  return own?.[1] ?? Object.values(value).map(nameField).find(Boolean);
}

/** @param {unknown} result */
export const mayBePerson = (result) => !isDice(result) && !isMap(result);

/**
 * The name of the person in a result: a field called so, the whole of a short text, or a name inside a sentence.
 * Empty when there is none.
 * @param {any} result
 */
export function personIn(result) {
  const named = nameField(result);
  if (named) return named;
  const texts = textsOf(isTable(result) ? result.entries[0]?.text : result);
  if (texts.length === 1 && texts[0].trim().split(/\s+/).length <= MOST_WORDS) return texts[0].trim();
  // A sentence is likelier to hold the name than a short text is, such as the sign of a shop.
  const longestFirst = texts.toSorted((a, b) => b.length - a.length);
  const names = longestFirst.flatMap((text) => [
    ...(text.match(NAME) ?? []).filter((name) => !NO_PERSON.test(name)),
    ...(text.match(TITLED) ?? []),
  ]);
  return names[0] ?? "";
}
