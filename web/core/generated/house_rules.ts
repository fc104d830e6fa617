// Written by scripts/generate_types.py. Do not edit.

/**
 * @minItems 2
 * @maxItems 2
 */
export type Text = [string, string];

export interface HouseRule {
  id: string;
  name: Text;
  common: boolean;
  choices: RuleChoice[];
}
export interface RuleChoice {
  value: boolean | number | string;
  label: Text;
  badge: Text;
  sentence: Text;
  example: Text | null;
}
