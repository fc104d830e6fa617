import { useState } from "preact/hooks";
import { passwordQuestion, sitePassword } from "core/connection/password.ts";
import { engineSupported } from "core/offline/index.ts";
import { t } from "core/text/language.ts";
import { Button, Form, Input } from "../ui/controls.tsx";
import { Sheet } from "../ui/Sheet.tsx";

export function PasswordSheet() {
  const [typed, setTyped] = useState("");
  const question = passwordQuestion.value;
  if (!question) return null;
  const label = t("网站口令", "The site's password");
  const answer = (password: string) => {
    sitePassword.value = password;
    passwordQuestion.value = null;
    question.settle(Boolean(password));
  };
  return (
    <Sheet title={label} onClose={() => answer("")}>
      <Form onSubmit={() => answer(typed.trim())}>
        <p>
          {t(
            "在这里开桌、开记分本、建圈要口令，问问架站的人。只用输一次；被邀请的人不用输。",
            "Opening a table, pad or circle here takes a password, once. Ask whoever runs the site. Guests need none.",
          )}
        </p>
        {!engineSupported && (
          <p class="note">
            {t(
              "这个浏览器太旧，自己跑不了游戏，所以和电脑打也要在这里开桌。",
              "This browser is too old to run the game itself, so even a game against bots needs a table here.",
            )}
          </p>
        )}
        {/* A password field would turn a Chinese keyboard off. */}
        <Input
          aria-label={label}
          autocapitalize="off"
          spellcheck={false}
          maxLength={200}
          value={typed}
          onInput={setTyped}
        />
        {question.wasWrong && <p class="warning" role="alert">{t("口令不对，再试一次", "That password is wrong")}</p>}
        <Button type="submit" class="primary" disabled={!typed.trim()}>{t("确定", "Go on")}</Button>
      </Form>
    </Sheet>
  );
}
