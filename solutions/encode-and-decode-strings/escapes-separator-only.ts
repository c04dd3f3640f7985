// Wrong: a string that ends in a backslash escapes the separator after it.
export class Codec {
  encode(strs: string[]): string {
    return strs.map((text) => text.replaceAll(",", "\\,")).join(",");
  }

  decode(data: string): string[] {
    return data.split(/(?<!\\),/).map((text) => text.replaceAll("\\,", ","));
  }
}
