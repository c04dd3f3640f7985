/** What a spec's `picture` may say that a list stands for. */
export const PICTURE_KINDS = ["grid", "cells", "intervals", "edges", "directed-edges", "adjacency", "none"] as const;

export type PictureKind = (typeof PICTURE_KINDS)[number];

export interface Labelled {
  label: string;
  /** It is in the expected or the returned value, and the other lacks it or has something else there. */
  differs: boolean;
}

export interface GridPicture {
  layout: "grid";
  rows: Labelled[][];
}

export interface IntervalsPicture {
  layout: "intervals";
  /** The ends of every interval in the case, rising, so that all its pictures can share an axis. */
  stops: number[];
  intervals: (Labelled & { from: number; to: number })[];
}

/** An edge's label is its weight, or empty. */
export interface EdgesPicture {
  layout: "edges";
  isDirected: boolean;
  nodes: string[];
  /** By position in `nodes`. */
  edges: (Labelled & { from: number; to: number })[];
}

export type ListPicture = GridPicture | IntervalsPicture | EdgesPicture;
