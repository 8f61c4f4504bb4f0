import { toast } from "../parts/toast.js";
import { attempt } from "./store.js";
import { actionWords, t } from "./words.js";

/** @param {{action: any, subject: string}} change */
export const describe = ({ action, subject }) => actionWords(action) + (subject ? ` (${subject})` : "");

export async function undo() {
  const undone = await attempt("journal/undo");
  if (undone) toast(t("undone", { what: describe(undone) }));
}
