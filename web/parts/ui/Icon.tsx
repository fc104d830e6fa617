const SHIELD = "M12 3l8 3v5c0 5-3 8.5-8 10-5-1.5-8-5-8-10V6z";
const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  check: "M5 13l4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  swap: "M8 4v15M4 15l4 4 4-4M16 20V5M12 9l4-4 4 4",
  chat: "M5 5h14a1 1 0 011 1v9a1 1 0 01-1 1h-8l-4 4v-4H5a1 1 0 01-1-1V6a1 1 0 011-1z",
  microphone: "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5.5 11a6.5 6.5 0 0013 0M12 17.5V21",
  muted: "M4 9h3l5-4v14l-5-4H4zM16 9l5 6M21 9l-5 6",
  hint: "M9 18h6M10 21h4M12 3a6 6 0 00-3.5 10.9V15h7v-1.1A6 6 0 0012 3z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
  add: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM12 8v8M8 12h8",
  more: "M5 11a1 1 0 100 2 1 1 0 000-2zM12 11a1 1 0 100 2 1 1 0 000-2zM19 11a1 1 0 100 2 1 1 0 000-2z",
  browser: "M12 3a9 9 0 100 18 9 9 0 000-18zM16 8l-2.5 5.5L8 16l2.5-5.5z",
  help: "M8.5 8.5a3.5 3.5 0 116 2.5c-1.2 1.2-2.5 1.6-2.5 3.5M12 18.5v.1",
  phone:
    "M9 3h6a2 2 0 012 2v14a2 2 0 01-2 2H9a2 2 0 01-2-2V5a2 2 0 012-2zM11 18h2M4 9L2 8M4 12H1M4 15l-2 1M20 9l2-1M20 12h3M20 15l2 1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  shield: SHIELD,
  shielded: `${SHIELD}M9 12l2 2 4-4.5`,
  alert: `${SHIELD}M12 8v4M12 15.5v.1`,
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  book: "M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5c-3-.5-6 0-8 1.5v13.5",
  history: "M12 8v4l3 2M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5",
  calculator: "M6 3h12v18H6zM9 7h6M9 12h.1M12 12h.1M15 12h.1M9 16h.1M12 16h.1M15 16h.1",
  pen: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",
  target: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM12 12h.1",
  branch: "M6 20V4M6 15c0-5 12-1 12-9M15 8l3-3 3 3",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 010 5.6M17 14.3c2.5.6 4 2.5 4 5.7",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  skip: "M6 5l9 7-9 7zM18 5v14",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

export function IconButton({ name, label, onClick, disabled, pressed }: {
  name: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
}) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
      disabled={disabled}
    >
      <Icon name={name} />
    </button>
  );
}
