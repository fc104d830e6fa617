// Written by scripts/generate_types.py. Do not edit.

export interface TableVoices {
  seats: (Voice | null)[];
}
export interface Voice {
  speaker: string;
  clips: {
    [k: string]: string;
  };
}
