export interface ProcessEntry {
  pid: number;
  parent: number;
  /** Given where a process keeps its parent's id after the parent has gone and another has taken that id. */
  createdAt?: number;
  cpuMs: number;
  residentBytes: number;
  peakBytes: number;
}
