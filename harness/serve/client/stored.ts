import { useState } from "preact/hooks";
import { useWindowEvent } from "./hooks.ts";

/** Each value is stored with this number, and one with another is left unread. */
const FORMAT = 1;

export function readStored<T>(key: string): T | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "null");
    return stored?.format === FORMAT ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Undefined removes it. False if the browser refuses, as it does when its storage is full or turned off. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ format: FORMAT, value }));
    return true;
  } catch {
    return false;
  }
}

/** State that outlives a reload, and that all tabs share. `key` must not change. */
export function useStored<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => readStored<T>(key) ?? initial);
  useWindowEvent("storage", (event: StorageEvent) => {
    if (event.key === key) setValue(readStored<T>(key) ?? initial);
  });
  const store = (changed: T): void => {
    writeStored(key, changed);
    setValue(changed);
  };
  return [value, store];
}
