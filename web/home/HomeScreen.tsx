export function HomeScreen() {
  return <h1>南昌麻将</h1>;
}
