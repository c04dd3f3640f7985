/** Files and folders that something was made from, each with what it was like just before it was read. */
export type Reads = [path: string, state: string][];

/** Records what is read. A path that does not exist counts too, since creating it can change the result. */
export interface ReadLog {
  /** To be called before the path is read, so that a change at any later moment shows. */
  note(path: string): void;
  list(): Reads;
  hasChanged(): boolean;
}
