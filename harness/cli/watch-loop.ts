import type { WatchRequest } from "../features/practice/watch.ts";
import { openWatch } from "../features/practice/watch.ts";
import { briefMessageOf } from "../problem/model/diagnostic.ts";
import { actionOfKey } from "../views/terminal/watch-keys.ts";
import type { WatchView } from "../views/terminal/watch-view.ts";
import { turned, viewAfter } from "../views/terminal/watch-view.ts";
import { hasScreen } from "./terminal.ts";
import { openWatchLog } from "./watch-log.ts";
import type { Display } from "./watch-screen.ts";
import { openWatchScreen } from "./watch-screen.ts";

/** Shows a watch and passes it the keys, until the user quits. */
export async function watchUntilQuit(request: WatchRequest): Promise<void> {
  let view: WatchView | undefined;
  let display: Display | undefined;
  const show = (): void => view && display?.show(view);
  const watch = await openWatch(request, (event) => {
    view = viewAfter(view, event);
    show();
  });
  process.once("exit", () => void watch.close());

  const press = async (key: string): Promise<void> => {
    if (!view) return;
    const { toConfirm, actions } = view;
    const action = actionOfKey(key);
    view = { ...view, remark: undefined, toConfirm: undefined };
    // Another key than the one that asked, so that a key held down reveals nothing.
    if (toConfirm) return key === "y" ? watch.act(toConfirm) : undefined;
    if (key === "s") view = turned(view);
    else if (action === "editorial" || action === "solution")
      view = actions.includes(action)
        ? { ...view, toConfirm: action }
        : { ...view, remark: `This problem has no ${action}.` };
    else if (action && action !== "input") await watch.act(action);
  };
  const explain = (error: unknown): void => {
    view &&= { ...view, remark: briefMessageOf(error) };
  };
  let keys = Promise.resolve();
  const inTurn = (step: () => Promise<void>): void => {
    keys = keys.then(step).catch(explain).then(show);
  };
  await new Promise<void>((quit) => {
    display = (hasScreen() ? openWatchScreen : openWatchLog)({
      onKey: (key) => inTurn(async () => (key === "q" ? quit() : press(key))),
      onInput: (input) => inTurn(() => watch.act({ input })),
    });
    show();
  });
  display?.close();
}
