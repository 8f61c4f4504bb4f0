// The parts of a logged result, each of which has controls of its own.

/**
 * @typedef {object} Part
 * @property {string} path As the server names it. That of an entry's only result is empty.
 * @property {string} label
 * @property {(part: Part) => import("../lib/ui.js").View} tools
 */

/**
 * A part of a part.
 * @template {{path: string, label: string} | undefined} Outer
 * @param {Outer} part
 * @param {string | number} step The name of a field, or a number from 1.
 * @param {string} label
 * @returns {Outer}
 */
export const inside = (part, step, label) =>
  part && {
    ...part,
    path: part.path ? `${part.path}.${step}` : String(step),
    label: part.label ? `${part.label}, ${label}` : label,
  };

/** @param {{part?: Part}} props */
export const Tools = ({ part }) => part?.tools(part);
