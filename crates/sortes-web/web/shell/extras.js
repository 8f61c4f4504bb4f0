/** @typedef {() => import("../lib/ui.js").View} Part */

/**
 * What the app shows only when it runs with no server. `site/main.js` fills it in before the first draw.
 * @type {{Notices: Part, Settings: Part}}
 */
export const extras = { Notices: () => null, Settings: () => null };
