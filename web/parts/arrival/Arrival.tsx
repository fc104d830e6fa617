/** Opening a private link, or one from the host: what it will change, and the change itself. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, useApi } from "core/connection/api.ts";
import { mirrored } from "core/connection/cookie.ts";
import {
  become,
  type Credentials,
  isNobody,
  newHere,
  nickname,
  presentPlayer,
  secret,
} from "core/connection/identity.ts";
import { PEOPLE } from "core/faces.ts";
import { report } from "core/refusal.ts";
import { addressOf } from "core/router.ts";
import { remembered } from "core/storage.ts";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { Button } from "../ui/controls.tsx";

/** A player's own link holds his secret. One from the host holds a token, which is spent on a new secret. */
export type PrivateLink = { player: Credentials; table?: string } | { token: string };

const HEX = /^[0-9a-f]{32}/;

/** What to say once the next page has loaded. */
const afterLink = remembered("afterLink", "");
if (afterLink.value) toast(afterLink.value);
afterLink.value = "";

/** Null unless the text holds a whole one. */
export function readLink(text: string): PrivateLink | null {
  const parts = new URLSearchParams(text.match(/#(\S*)/)?.[1]);
  const token = parts.get("recover")?.match(HEX)?.[0];
  if (token) return { token };
  const portrait = PEOPLE.find((each) => each === parts.get("portrait"));
  const player = { secret: parts.get("secret") ?? "", nickname: parts.get("name") ?? "", portrait };
  if (!/^[0-9a-f]{32}$/.test(player.secret)) return null;
  return { player, table: parts.get("table")?.match(HEX)?.[0] };
}

export function incomplete(): string {
  return t("链接不完整，请重新复制", "That link is incomplete; copy it again");
}

export function playerName(name: string): string {
  return name ? `“${name}”` : t("没有昵称的玩家", "a player with no nickname");
}

async function arrive(player: Credentials, path: string, forget = false) {
  const before = presentPlayer();
  newHere.value = false;
  become(player, { forget });
  await mirrored();
  // The host has shut out the link's secret if the page has let go of it.
  const works = secret.value === player.secret;
  if (!works) {
    become(before, { forget: true });
    afterLink.value = t(
      "这个链接作废了，玩家已经换到别的手机上",
      "That link is void: its player has moved to another phone",
    );
  } else if (player.secret !== before.secret) afterLink.value = t("已经换到这里了", "You have moved to this browser");
  // A real load: WeChat on an iPhone shares the address that was last loaded, whatever the page has made of it since.
  location.replace(addressOf(works ? path : "/"));
}

function Waiting() {
  return <p role="status">{t("请稍等…", "One moment…")}</p>;
}

function Question({ name, onAgree, onCancel, children }: {
  name: string;
  onAgree: () => void;
  onCancel: () => void;
  children?: ComponentChildren;
}) {
  const [before, after] = [playerName(nickname.value), playerName(name)];
  return (
    <div class="stack">
      <h2>{isNobody.value ? t(`你是${after}吗？`, `Are you ${after}?`) : t(`换成${after}？`, `Become ${after}?`)}</h2>
      <p>
        {t(
          `这里会换上${after}的座位、战绩、记分本和亲友圈。`,
          `This browser will have the seats, history, score pads and circles of ${after}.`,
        )}
        {children}
      </p>
      {!isNobody.value && (
        <p>
          {t(
            `这里现在是${before}。原来的都不会丢，在“设置”里随时能换回来。`,
            `It is now ${before}. Nothing is lost: you can change back in Settings.`,
          )}
        </p>
      )}
      <div class="row">
        <Button class="grow" onClick={onCancel}>{isNobody.value ? t("不是", "No") : t("不换", "Cancel")}</Button>
        <Button class="primary grow" onClick={onAgree}>
          {isNobody.value ? t("是我", "Yes") : t("换过来", "Change")}
        </Button>
      </div>
    </div>
  );
}

/** It asks only if this browser is somebody else already. */
function ByOwnLink({ player, table, onCancel }: { player: Credentials; table?: string; onCancel: () => void }) {
  const [agreed, setAgreed] = useState(isNobody.peek() || player.secret === secret.peek());
  useEffect(() => void (agreed && arrive(player, table ? `/t/${table}` : "/")), [agreed]);
  return agreed ? <Waiting /> : <Question name={player.nickname} onAgree={() => setAgreed(true)} onCancel={onCancel} />;
}

/** It always asks: the link works once, and a chat app may open it to look at it. */
function ByHostsLink({ token, onCancel }: { token: string; onCancel: () => void }) {
  const body = { token };
  const [agreed, setAgreed] = useState(false);
  const { answer, refusal } = useApi("read_recovery", agreed ? null : { body });

  function agree() {
    setAgreed(true);
    api("recover", { body }).then((player) => arrive(player, "/", player.shut_out), (refused) => {
      setAgreed(false);
      report(refused);
    });
  }

  if (refusal) {
    return (
      <div class="stack">
        <p role="alert">{refusal.sentence}</p>
        <Button onClick={onCancel}>{t("知道了", "OK")}</Button>
      </div>
    );
  }
  if (agreed || !answer) return <Waiting />;
  return (
    <Question name={answer.nickname} onAgree={agree} onCancel={onCancel}>
      {t("这个玩家原来用的手机和浏览器都会退出。", " That player's other phones and browsers will be shut out.")}
    </Question>
  );
}

export function Arrival({ link, onCancel }: { link: PrivateLink; onCancel: () => void }) {
  return "token" in link ? <ByHostsLink {...link} onCancel={onCancel} /> : <ByOwnLink {...link} onCancel={onCancel} />;
}
