export function ReplayScreen(_: { id: string | null }) {
  return null;
}
