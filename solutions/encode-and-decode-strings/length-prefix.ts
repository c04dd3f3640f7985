export class Codec {
  encode(strs: string[]): string {
    return strs.map((text) => `${text.length}#${text}`).join("");
  }

  decode(data: string): string[] {
    const strs: string[] = [];
    for (let at = 0; at < data.length; ) {
      const start = data.indexOf("#", at) + 1;
      at = start + Number(data.slice(at, start - 1));
      strs.push(data.slice(start, at));
    }
    return strs;
  }
}
