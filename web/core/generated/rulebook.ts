// Written by scripts/generate_types.py. Do not edit.

/**
 * @minItems 2
 * @maxItems 2
 */
export type Text = [string, string];

export interface Article {
  topics: string[];
  title: Text;
  worth: string | null;
  paragraphs: Paragraph[];
  figures: Figure[];
  chart: Chart | null;
}
export interface Paragraph {
  text: Text;
  badge: Text | null;
}
export interface Figure {
  groups: string[][];
  jing: string[];
  caption: Text;
  hand: string | null;
  won_on: string | null;
}
export interface Chart {
  head: Text[];
  rows: [Text, number[]][];
}
export interface Chapter {
  id: string;
  tab: Text;
  title: Text;
  entries: Article[];
  fine: Text[];
}
export interface RulebookRequest {
  rules: {
    [k: string]: boolean | number | string;
  };
}
