export function PadListScreen() {
  return null;
}

export function PadScreen(_: { id: string }) {
  return null;
}
