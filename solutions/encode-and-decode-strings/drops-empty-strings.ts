// Wrong: it drops the empty piece after the last separator, and every other empty string with it.
export class Codec {
  encode(strs: string[]): string {
    return strs.map((text) => `${text}\n`).join("");
  }

  decode(data: string): string[] {
    return data.split("\n").filter((text) => text !== "");
  }
}
