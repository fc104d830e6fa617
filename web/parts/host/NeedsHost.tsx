import { useState } from "preact/hooks";
import { engineSupported, hosted } from "core/offline/index.ts";
import { remembered } from "core/storage.ts";
import { t } from "core/text/language.ts";
import { Button, Form, Input } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";

const lastHost = remembered("lastHost", "");

/** The address in what was typed with a Chinese keyboard, or pasted with the words around it. */
function readAddress(typed: string): string | null {
  const text = typed.normalize("NFKC").replace(/。/g, ".");
  const [, scheme, name, rest] =
    text.match(/(https?:\/\/)?((?:[a-z\d-]+\.)+[a-z\d-]+|localhost|\[[\da-f:]+\])([:/][!-~]*)?/i) ?? [];
  if (!name || /^[\d.]+$/.test(name) && name.split(".").length !== 4) return null;
  // A computer at home has a number or a port, and no certificate.
  const atHome = /^[\d.]+$|^\[|^localhost$|\.(local|lan)$/i.test(name) || rest?.startsWith(":");
  try {
    return new URL(`${scheme ?? (atHome ? "http://" : "https://")}${name}${rest?.replace(/[.,;!?)]+$/, "") ?? ""}`)
      .href;
  } catch {
    return null;
  }
}

function HostForm() {
  const [text, setText] = useState(lastHost.value);
  const [refused, setRefused] = useState(false);
  const label = t("服务器地址或邀请链接", "A host's address or an invitation");

  function submit() {
    const address = readAddress(text);
    setRefused(!address);
    if (!address) return;
    lastHost.value = new URL(address).origin;
    location.assign(address);
  }

  return (
    <Form onSubmit={submit}>
      <Input
        inputMode="url"
        autocapitalize="off"
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={setText}
      />
      {refused && (
        <p class="warning" role="alert">
          {t("这不像一个地址，应该像 192.168.1.5:8791", "That is not an address. One looks like 192.168.1.5:8791")}
        </p>
      )}
      <Button type="submit" class="primary" disabled={!text.trim()}>{t("前往", "Go there")}</Button>
    </Form>
  );
}

/** Says why this cannot be done on the phone alone; and where there is no host, asks for one. */
export function NeedsHost({ why }: { why: string }) {
  return (
    <>
      <p>{why}</p>
      {!hosted && <HostForm />}
    </>
  );
}

export function onlyOnAHost(): string {
  return t(
    "这个浏览器太旧，只能连上服务器玩。有地址的话，填在这里。",
    "This browser is too old to run the game itself, but it can play on a server. Enter one's address here.",
  );
}

export function HostSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("连接服务器", "Connect to a server")} onClose={onClose}>
      <NeedsHost
        why={!engineSupported ? onlyOnAHost() : t(
          "和朋友玩，要有一个人开着服务器。向开服的人要个地址，填在这里。",
          "To play with friends, one of you must run a server. Ask for its address, and enter it here.",
        )}
      />
    </Sheet>
  );
}
