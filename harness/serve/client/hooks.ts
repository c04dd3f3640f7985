import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** A function that stays the same, and calls the latest `callback`. */
export function useLatest<Given extends unknown[], Answer>(
  callback: (...given: Given) => Answer,
): (...given: Given) => Answer {
  const latest = useRef(callback);
  latest.current = callback;
  return useCallback((...given: Given) => latest.current(...given), []);
}

export function useWindowEvent<Heard extends Event>(name: string, listener: (event: Heard) => void): void {
  const hear = useLatest(listener) as EventListener;
  useLayoutEffect(() => {
    addEventListener(name, hear);
    return () => removeEventListener(name, hear);
  }, [name, hear]);
}

/** The time, which moves on every second for as long as `isTicking`. */
export function useNow(isTicking: boolean): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = isTicking ? setInterval(() => setTicks((ticks) => ticks + 1), 1000) : undefined;
    return () => clearInterval(timer);
  }, [isTicking]);
  return Date.now();
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · kata` : "kata";
  }, [title]);
}
