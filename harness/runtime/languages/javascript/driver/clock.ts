/** Taken before any solution runs. */
const cpuUsage = process.cpuUsage.bind(process);
const nanoseconds = process.hrtime.bigint;

export function cpuMs(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

export function wallMs(): number {
  return Number(nanoseconds()) / 1e6;
}
