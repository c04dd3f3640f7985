const ELF_64_LITTLE_ENDIAN = Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1]);
const LOADED_SEGMENT = 1;

/** The memory that an executable maps before it starts, global arrays above all. Zero unless it is 64-bit ELF. */
export function staticBytes(executable: Uint8Array | string | undefined): number {
  if (typeof executable !== "object") return 0;
  const bytes = Buffer.from(executable.buffer, executable.byteOffset, executable.length);
  if (bytes.length < 64 || !bytes.subarray(0, 6).equals(ELF_64_LITTLE_ENDIAN)) return 0;
  const [table, entrySize, count] = [Number(bytes.readBigUInt64LE(32)), bytes.readUInt16LE(54), bytes.readUInt16LE(56)];
  const entries = Array.from({ length: count }, (_, index) => table + index * entrySize);
  return entries
    .filter((at) => at + 48 <= bytes.length && bytes.readUInt32LE(at) === LOADED_SEGMENT)
    .reduce((total, at) => total + Number(bytes.readBigUInt64LE(at + 40)), 0);
}
