/** Closes a player's dialogs on the browser's Back, and when the game asks him something. */

/** @import { Client } from "../../net/client.js" */
/** @import { OrderRouter } from "../../orders/order-router.js" */
/** @import { TurnPlan } from "../../turn-plan/turn-plan.js" */
import { openDialogs } from "../../ui/open-dialogs.js";

/** Keeps an entry in the browser's history for each open dialog, so that Back closes it and stays in the game. The entry
 * of a dialog that is closed otherwise is kept for the next, since removing it would cancel a reload that is under way.
 * A plan, or a preview that has a Cancel button, counts as the lowest dialog.
 * @param {OrderRouter} router @param {TurnPlan} plan */
export function closeDialogsOnBack(router, plan) {
  const previews = () => (plan.subject || router.active.pinned ? 1 : 0);
  const entries = () => history.state?.dialogs ?? 0;
  let before = entries();
  const addEntries = () => {
    while (entries() < previews() + openDialogs.count) history.pushState({ dialogs: entries() + 1 }, "");
    before = entries();
  };
  addEventListener("popstate", () => {
    const back = entries() < before;
    before = entries();
    if (back && openDialogs.count) openDialogs.close(Math.max(0, Math.min(before - previews(), openDialogs.count - 1)));
    else if (back && plan.subject) plan.close();
    else if (back && previews()) router.active.cancel();
    else if (back) history.go(-before - 1); // With nothing open, he meant to leave.
  });
  // Not at once, since one dialog often takes the place of another.
  for (const one of [openDialogs, router.creatureOrders, router.formationOrders, plan])
    one.watch(() => queueMicrotask(addEntries));
}

/** Closes the dialogs once for each new question. He may open one again before he answers. @param {Client} client */
export function closeDialogsWhenAsked(client) {
  /** @type {string[]} */
  let known = [];
  client.watch(() => {
    const { prompt } = client;
    const questions = prompt ? [...prompt.rolls, ...prompt.offers].map(({ key }) => `${prompt.id} ${key}`) : [];
    const fresh = questions.some((one) => !known.includes(one));
    known = questions;
    openDialogs.setAsked(questions.length > 0);
    if (fresh) openDialogs.close();
  });
}
