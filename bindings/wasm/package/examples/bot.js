// The handler of a chat bot: give it each message, and send back what it returns.

import { Catalog, SortesError } from "sortes";

const LONGEST_MESSAGE = 2000;

const catalog = await Catalog.load({ files: { "omens.txt": "d4 Omens\n1-3 Crows\n4 A red moon" } });

/**
 * Answers `!roll TARGET`, such as `!roll 2d6+1`, `!roll omens` or `!roll shop`.
 * @param {string} message
 * @returns {string | undefined} Nothing for a message that is not for the bot.
 */
export function reply(message) {
  const target = message.match(/^!roll\s+(.+)/)?.[1];
  if (!target) return undefined;
  try {
    return catalog.roll(target).text.slice(0, LONGEST_MESSAGE);
  } catch (error) {
    if (!(error instanceof SortesError)) throw error;
    const [{ message, hint }] = error.problems;
    return (hint ? `${message}: ${hint}` : message).slice(0, LONGEST_MESSAGE);
  }
}
