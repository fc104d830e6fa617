import { useState } from "preact/hooks";
import { api } from "core/connection/api.ts";
import type { DraftHand, WrittenHand } from "core/generated/messages.ts";
import type { Refusal } from "core/refusal.ts";
import { language, t } from "core/text/language.ts";
import { TilePicker } from "parts/tiles/TilePicker.tsx";
import { Choice } from "parts/ui/Choice.tsx";
import { Button, Form, Input } from "parts/ui/controls.tsx";
import { fits, type TablePieces, withMeld, withTile } from "./draft.ts";
import { written, writtenInChinese } from "./link.ts";
import { MeldPicker } from "./MeldPicker.tsx";
import { SeenPicker } from "./Seen.tsx";

export type Mode = "jing" | "tiles" | "melds" | "seen" | "typing";

interface Props {
  hand: DraftHand;
  pieces: TablePieces;
  jing: readonly string[];
  onChange: (hand: DraftHand) => void;
}

/** A hand comes back in the script that it was last typed in. */
let typesChinese: boolean | undefined;

function Typing({ hand, onRead }: { hand: DraftHand; onRead: (hand: DraftHand) => void }) {
  const [text, setText] = useState((typesChinese ?? language.value === "zh" ? writtenInChinese : written)(hand));
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const field = (name: keyof WrittenHand, label: string, placeholder: string) => (
    <label class={`calc-typed-${name}`}>
      <span class="note">{label}</span>
      <Input
        value={text[name]}
        placeholder={placeholder}
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        onInput={(value) => setText((before) => ({ ...before, [name]: value }))}
      />
    </label>
  );
  return (
    <Form
      class="calc-typed"
      onSubmit={() => {
        typesChinese = /\p{Script=Han}/u.test(text.tiles || text.melds + text.jing);
        api("read_written_hand", { body: text }).then(onRead, setRefusal);
      }}
    >
      {field(
        "tiles",
        t("手里的牌", "Concealed tiles"),
        t("如：一二三万 一对红中 碰五条", "such as 123m 456p ESW [789s]"),
      )}
      {field("melds", t("吃、碰、杠的牌", "Melds"), t("如：555条，中发白", "such as 555s, CFP"))}
      {field("jing", t("正精", "Main jing"), t("如：五筒", "such as 5p"))}
      {refusal && <p class="warning" role="alert">{refusal.sentence}</p>}
      <Button type="submit" class="primary">{t("算一算", "Work it out")}</Button>
    </Form>
  );
}

/** The ways to enter a hand. */
export function Keyboard({ mode, onMode, onTyped, ...props }: Props & {
  mode: Mode;
  onMode: (mode: Mode) => void;
  onTyped: (hand: DraftHand) => void;
}) {
  const { hand, pieces, jing, onChange } = props;
  const thenTiles = (changed: DraftHand) => {
    onChange(changed);
    onMode("tiles");
  };
  return (
    <>
      <Choice<Mode>
        label={t("要输入什么", "What to enter")}
        value={mode}
        options={[
          ["jing", t("正精", "Jing")],
          ["tiles", t("手牌", "Hand")],
          ["melds", t("吃碰杠", "Melds")],
          ["seen", t("桌面", "Table")],
          ["typing", t("打字", "Type")],
        ]}
        onChange={onMode}
      />
      {mode === "jing" && (
        <TilePicker
          jing={jing}
          disabled={(tile) => !fits({ ...hand, jing: tile }, [tile], pieces)}
          onPick={(tile) => thenTiles({ ...hand, jing: tile })}
        />
      )}
      {mode === "tiles" && (
        <TilePicker
          jing={jing}
          disabled={(tile) => !fits(withTile(hand, tile), [tile], pieces)}
          onPick={(tile) => onChange(withTile(hand, tile))}
        />
      )}
      {mode === "melds" && (
        <MeldPicker
          pieces={pieces}
          jing={jing}
          allows={(meld) => fits(withMeld(hand, meld, pieces), meld, pieces)}
          onPick={(meld) => thenTiles(withMeld(hand, meld, pieces))}
        />
      )}
      {mode === "seen" && <SeenPicker {...props} />}
      {mode === "typing" && <Typing key={JSON.stringify(hand)} hand={hand} onRead={onTyped} />}
    </>
  );
}
