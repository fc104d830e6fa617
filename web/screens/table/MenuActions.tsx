import "./menu.css";
import { Button } from "parts/ui/controls.tsx";

export type Item = [label: string, onClick: () => void];

export function MenuActions({ items }: { items: (Item | false | null)[] }) {
  return (
    <div class="menu-actions">
      {items.map((item) => item && <Button key={item[0]} onClick={item[1]}>{item[0]}</Button>)}
    </div>
  );
}
