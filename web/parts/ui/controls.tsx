import type { ButtonHTMLAttributes, FormHTMLAttributes, InputHTMLAttributes } from "preact";
import { useRequest } from "./useRequest.ts";

type Plain<Attributes> = Omit<Attributes, "class" | "onInput" | "onSubmit"> & { class?: string };

/** A tap may run a `request`: the button is then disabled until it ends, and a refusal is shown. */
export function Button(
  { class: kind = "", request, disabled, ...rest }: Plain<ButtonHTMLAttributes> & { request?: () => Promise<unknown> },
) {
  const [busy, run] = useRequest(), onClick = request && (() => run(request));
  return <button type="button" class={`button ${kind}`} disabled={busy || disabled} onClick={onClick} {...rest} />;
}

export function Input(
  { class: kind = "", onInput, ...rest }: Plain<InputHTMLAttributes> & { onInput: (text: string) => void },
) {
  return (
    <input
      class={`input ${kind}`}
      autocomplete="off"
      onInput={(event) => onInput(event.currentTarget.value)}
      {...rest}
    />
  );
}

export function Form({ onSubmit, ...rest }: Plain<FormHTMLAttributes> & { onSubmit: () => void }) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return <form class="stack" onSubmit={submit} {...rest} />;
}
