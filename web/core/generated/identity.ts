// Written by scripts/generate_types.py. Do not edit.

export interface Identity {
  secret: string;
  nickname: string;
}
export interface Mirror {
  nickname: string;
  new_here: boolean;
}
