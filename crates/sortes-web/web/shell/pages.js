import { EditPage } from "../edit/page.js";
import { BookletPage } from "../journal/booklet.js";
import { t } from "../lib/words.js";
import { PlayPage } from "../play/page.js";
import { PlayersPage } from "../play/players-view.js";

/**
 * @typedef {object} Page
 * @property {string} name The first part of its route.
 * @property {() => string} label
 * @property {import("../parts/icon.js").IconName} icon
 * @property {boolean} [isUnlisted] Only buttons lead to it, and not the navigation.
 * @property {(props: {page: string, parts: string[]}) => import("../lib/ui.js").View} View It draws the `main`.
 */

/**
 * The pages, in the order of the navigation. The first four are one view, whose panes sit side by side when
 * there is room.
 * @type {Page[]}
 */
export const PAGES = [
  { name: "library", label: () => t("library"), icon: "library", View: PlayPage },
  { name: "play", label: () => t("play"), icon: "die", View: PlayPage },
  { name: "oracle", label: () => t("oracle"), icon: "eye", View: PlayPage },
  { name: "journal", label: () => t("journal"), icon: "book", View: PlayPage },
  { name: "edit", label: () => t("edit"), icon: "pencil", View: EditPage },
  { name: "booklet", label: () => t("booklet"), icon: "print", View: BookletPage, isUnlisted: true },
  { name: "players", label: () => t("players"), icon: "players", View: PlayersPage, isUnlisted: true },
];
