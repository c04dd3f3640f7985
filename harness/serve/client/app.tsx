import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { WARNED } from "./ask.ts";
import { useWindowEvent } from "./hooks.ts";
import { MockScreen } from "./mock/mock-screen.tsx";
import { IconButton } from "./parts/icon.tsx";
import { Notice, Sentence } from "./parts/notice.tsx";
import { ProblemScreen } from "./problem/problem-screen.tsx";
import { useVisit } from "./router.ts";
import { PasteScreen } from "./screens/paste-screen.tsx";
import { ProblemsScreen } from "./screens/problems-screen.tsx";
import { ProgressScreen } from "./screens/progress-screen.tsx";
import { TodayScreen } from "./screens/today-screen.tsx";
import { useStored } from "./stored.ts";

const PLACES = [
  { path: "/", title: "Today" },
  { path: "/problems", title: "Problems" },
  { path: "/mock", title: "Mock interview" },
  { path: "/progress", title: "Progress" },
];

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");

function screenAt(path: string): VNode {
  // Unlike decodeURIComponent, this takes a stray percent sign.
  const id = path.startsWith("/problems/") && new URLSearchParams(path.replace("/problems/", "id=")).get("id");
  if (id) return <ProblemScreen id={id} />;
  const screens: Record<string, VNode> = {
    "/problems": <ProblemsScreen />,
    "/add": <PasteScreen />,
    "/mock": <MockScreen />,
    "/progress": <ProgressScreen />,
  };
  return screens[path] ?? <TodayScreen />;
}

function ThemeButton(): VNode {
  const [chosen, choose] = useStored<"light" | "dark" | "">("theme", "");
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen;
  }, [chosen]);
  const [isSystemDark, setSystemDark] = useState(SYSTEM_DARK.matches);
  useEffect(() => SYSTEM_DARK.addEventListener("change", ({ matches }) => setSystemDark(matches)), []);
  const system = isSystemDark ? "dark" : "light";
  const other = (chosen || system) === "dark" ? "light" : "dark";
  // Going back to the system's theme follows the system again.
  return (
    <IconButton
      icon={other === "dark" ? "moon" : "sun"}
      label={`Use the ${other} theme`}
      onClick={() => choose(other === system ? "" : other)}
    />
  );
}

function Warnings(): VNode {
  const [shown, setShown] = useState<string[]>([]);
  const heard = useRef(new Set<string>());
  useWindowEvent(WARNED, ({ detail }: CustomEvent<string>) => {
    if (!heard.current.has(detail)) setShown((before) => [...before, detail]);
    heard.current.add(detail);
  });
  return (
    <div class="warnings" role="status">
      {shown.map((message) => (
        <Notice
          key={message}
          tone="warn"
          action={
            <IconButton
              icon="cross"
              label="Dismiss"
              onClick={() => setShown(shown.filter((other) => other !== message))}
            />
          }
        >
          <Sentence text={message} />
        </Notice>
      ))}
    </div>
  );
}

export function App(): VNode {
  const visit = useVisit();
  const main = useRef<HTMLElement>(null);
  const path = location.pathname;
  const section = path === "/add" ? "/problems" : `/${path.split("/")[1]}`;
  // As after a real link, the keyboard and a screen reader go on from the new screen's start.
  useEffect(() => void (visit > 0 && main.current?.focus({ preventScroll: true })), [visit]);
  return (
    <>
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <header class="top">
        <a class="brand" href="/">
          <img src={new URL("icon.svg", import.meta.url).href} alt="" width="24" height="24" />
          kata
        </a>
        <nav aria-label="Screens">
          {PLACES.map((place) => (
            <a key={place.path} href={place.path} aria-current={place.path === section ? "page" : undefined}>
              {place.title}
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <main key={visit} ref={main} tabIndex={-1}>
        {screenAt(path)}
      </main>
      <Warnings />
    </>
  );
}
