import { translator } from "../lib/i18n.js";
import { en } from "./words-en.js";
import { fr } from "./words-fr.js";

export const t = translator(en, fr);
