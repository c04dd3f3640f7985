import { useState } from "preact/hooks";
import { useWindowEvent } from "./hooks.ts";

const NAVIGATED = "navigated";

function navigate(to: string): void {
  history.pushState(null, "", to);
  dispatchEvent(new Event(NAVIGATED));
}

/** Changes the address of the screen that is showing, which stays as it is. */
export function replaceQuery(query: Record<string, string>): void {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ""));
  history.replaceState(history.state, "", `${location.pathname}${search.size > 0 ? `?${search}` : ""}`);
}

export function queryValue(name: string): string {
  return new URLSearchParams(location.search).get(name) ?? "";
}

export function problemPath(id: string, query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return `/problems/${encodeURIComponent(id)}${search && `?${search}`}`;
}

export function topicPath(topic: string): string {
  return `/problems?${new URLSearchParams({ list: "all", topic })}`;
}

/** Makes plain clicks on the page's own links change the screen without loading anything. */
export function followLinks(): void {
  addEventListener("click", (event) => {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (!href?.startsWith("/") || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href);
  });
}

/** Counts the times that the user has gone to a screen. */
export function useVisit(): number {
  const [visit, setVisit] = useState(0);
  const count = (): void => setVisit((before) => before + 1);
  useWindowEvent(NAVIGATED, count);
  useWindowEvent("popstate", count);
  return visit;
}
