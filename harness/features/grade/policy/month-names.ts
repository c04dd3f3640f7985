const LOCALES =
  "en de fr es pt it nl sv da nb fi is pl cs sk sl hr sr sr-Latn ru uk bg ro hu el tr ca eu gl et lv lt id ms he ar fa hi";

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];

const months = new Map<string, { word: string; month: number; isShort: boolean }[]>();

function monthsIn(locale: string): { word: string; month: number; isShort: boolean }[] {
  if (!months.has(locale)) {
    // Beside a day, some languages put the month in another case.
    const styles = [{ month: "long" }, { month: "long", day: "numeric" }, { month: "short" }] as const;
    const names = styles.flatMap((style) => {
      const format = new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC", calendar: "gregory" });
      return [...Array(12).keys()].flatMap((month) =>
        wordsIn(format.format(Date.UTC(2001, month, 15)))
          .slice(-1)
          .map((word) => ({ word, month: month + 1, isShort: style.month === "short" })),
      );
    });
    months.set(locale, locale === "en" ? [...names, { word: "sept", month: 9, isShort: true }] : names);
  }
  return months.get(locale) ?? [];
}

/** `listopad` is November in Polish and October in Croatian, so there the day of the week decides. */
export function monthNamed(text: string, year: number, day: number): number | undefined {
  const words = wordsIn(text);
  for (const locales of [["en"], LOCALES.split(" ")]) {
    for (const isShort of locales.length > 1 || words.length < 3 ? [false, true] : [false]) {
      const found = locales.flatMap((locale) =>
        monthsIn(locale).flatMap((name) =>
          name.isShort === isShort && words.includes(name.word) ? [{ ...name, locale }] : [],
        ),
      );
      const weekdayOf = ({ locale, month }: (typeof found)[number]): string =>
        new Date(Date.UTC(year, month - 1, day))
          .toLocaleDateString(locale, { weekday: "long", timeZone: "UTC" })
          .toLowerCase();
      const isAgreed = (some: typeof found): boolean => new Set(some.map(({ month }) => month)).size === 1;
      const fitting = isAgreed(found) ? found : found.filter((one) => text.includes(weekdayOf(one)));
      if (isAgreed(fitting)) return fitting[0]?.month;
    }
  }
  return undefined;
}
