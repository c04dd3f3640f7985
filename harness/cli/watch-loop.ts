import type { WatchRequest } from "../features/practice/watch.ts";
import { openWatch } from "../features/practice/watch.ts";
import type { WatchAction } from "../features/practice/watch-events.ts";
import { diagnosticsOf, messageOf } from "../problem/model/diagnostic.ts";
import type { WatchView } from "../views/terminal/watch-view.ts";
import { hasNews, viewAfter } from "../views/terminal/watch-view.ts";
import { hasScreen } from "./screen.ts";
import { openWatchLog } from "./watch-log.ts";
import type { Display } from "./watch-screen.ts";
import { openWatchScreen } from "./watch-screen.ts";

const ACTIONS: WatchAction[] = ["hint", "compare", "next"];

/** Shows a watch and passes it the keys, until the user quits. */
export async function watchUntilQuit(request: WatchRequest): Promise<void> {
  let view: WatchView | undefined;
  let display: Display | undefined;
  /** Why the last key did nothing. */
  let refusal: string | undefined;
  const show = (): void => view && display?.show({ ...view, notice: refusal ?? view.remark ?? view.notice });
  const watch = await openWatch(request, (event) => {
    view = viewAfter(view, event);
    show();
  });
  process.once("exit", () => void watch.close());

  const press = async (key: string): Promise<void> => {
    const action = ACTIONS.find((name) => name.charAt(0) === key);
    if (action) await watch.act(action);
    if (key === "s" && view && hasNews(view)) view = { ...view, readsStatement: !view.readsStatement };
  };
  const explain = (error: unknown): void => {
    refusal = diagnosticsOf(error)?.[0]?.message ?? messageOf(error);
  };
  let keys = Promise.resolve();
  await new Promise<void>((quit) => {
    display = (hasScreen() ? openWatchScreen : openWatchLog)((key) => {
      refusal = undefined;
      view &&= { ...view, remark: undefined };
      keys = keys.then(() => (key === "q" ? quit() : press(key).catch(explain).then(show)));
    });
    show();
  });
  display?.close();
}
