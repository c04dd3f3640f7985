export class Codec {
  encode(strs: string[]): string {
    return strs.map((text) => `${text.replace(/[\\,]/g, "\\$&")},`).join("");
  }

  decode(data: string): string[] {
    const strs: string[] = [];
    let text = "";
    for (let at = 0; at < data.length; at++) {
      if (data[at] === ",") {
        strs.push(text);
        text = "";
      } else {
        if (data[at] === "\\") at++;
        text += data[at];
      }
    }
    return strs;
  }
}
