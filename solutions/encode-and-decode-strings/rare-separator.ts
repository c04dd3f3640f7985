// Wrong: however rare the separator, a string may hold it.
export class Codec {
  encode(strs: string[]): string {
    return strs.join("<|>");
  }

  decode(data: string): string[] {
    return data.split("<|>");
  }
}
