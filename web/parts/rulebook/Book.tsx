import "./rulebook.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { Chapter, HouseRule, Rules } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { Banner } from "../art/Banner.tsx";
import { chosen, differences, ofTheHouse, useCatalogue } from "../house_rules/catalogue.ts";
import { Meaning, RuleDifferences } from "../house_rules/HouseRules.tsx";
import { Fold } from "../ui/Fold.tsx";
import { useTimeout } from "../ui/hooks.ts";
import { ArticleView } from "./Article.tsx";
import { isRevisit, keepPlace, offsetOf, returnToPlace, scrollerOf } from "./place.ts";

const HOUSE_RULES = "house_rules";
const RETRY_MS = 3000;

function AllHouseRules({ all, rules }: { all: HouseRule[]; rules: Rules }) {
  return (
    <section class="book-chapter paper" data-chapter={HOUSE_RULES} data-topics={HOUSE_RULES}>
      <Banner>
        <h2>{t("各桌的规矩", "House rules")}</h2>
      </Banner>
      <p>
        {t(
          `这 ${all.length} 条各家打法不同，开桌时可以选。点开看每种选法。`,
          `Tables differ on these ${all.length} points, and choose before they play. Open one to see its choices.`,
        )}
      </p>
      <div class="book-rules">
        {all.map((rule) => (
          <Fold
            key={rule.id}
            title={
              <>
                <span class="grow">{say(rule.name)}</span>
                <span class="note">{say(chosen(rule, rules).label)}</span>
              </>
            }
          >
            <ul class="rule-differences">
              {rule.choices.map((choice, index) => (
                <li key={index}>
                  <span class="rule-badge">{say(choice.label)}</span>{" "}
                  {index === 0 && <span class="note">{t("常规", "usual")}</span>}
                  <Meaning rule={rule} rules={rules} choice={choice} />
                </li>
              ))}
            </ul>
          </Fold>
        ))}
      </div>
    </section>
  );
}

interface BookProps {
  rules: Rules;
  whose: string;
  /** Where to open it; "" is the beginning. Left out, it opens where the reader left off. */
  topic?: string;
  /** Whether examples lead to the calculator. They do not from a sheet, which would leave a table or a form. */
  linked?: boolean;
  /** What to do with these rules. */
  children?: ComponentChildren;
}

function Contents(
  { chapters, all, rules, whose, topic, linked, children }: BookProps & { chapters: Chapter[]; all: HouseRule[] },
) {
  const book = useRef<HTMLDivElement>(null);
  const [reading, setReading] = useState(chapters[0].id);
  const places = (kind: "chapter" | "topics") => [...book.current!.querySelectorAll<HTMLElement>(`[data-${kind}]`)];

  // Not scrollIntoView, which would also move the table behind a sheet.
  function turnTo(wanted: string) {
    const place = places("topics").find((each) => each.dataset.topics!.split(" ").includes(wanted));
    if (!place) return;
    const tabs = book.current!.firstElementChild!.getBoundingClientRect();
    const covered = tabs.width > book.current!.clientWidth / 2 ? tabs.height : 0;
    scrollerOf(place).scrollTop += offsetOf(place) - covered - 6;
  }

  const opened = useRef(false);
  useLayoutEffect(() => {
    const returning = (linked && isRevisit()) || topic === undefined;
    if (returning && !opened.current) returnToPlace(book.current!);
    else if (topic) turnTo(topic);
    opened.current = true;
  }, [topic]);
  // A glance at one term in a sheet leaves the place alone.
  useLayoutEffect(() => linked || topic === undefined ? keepPlace(book.current!) : undefined, []);
  useEffect(() => {
    const scroller = scrollerOf(book.current!);
    const follow = () => {
      const begun = places("chapter").filter((each) => offsetOf(each) < scroller.clientHeight / 3);
      setReading(begun.pop()?.dataset.chapter ?? chapters[0].id);
    };
    follow();
    scroller.addEventListener("scroll", follow, { passive: true });
    return () => scroller.removeEventListener("scroll", follow);
  }, []);

  const tabs = [...chapters.map(({ id, tab }) => [id, say(tab)]), [HOUSE_RULES, t("规矩", "House")]];
  return (
    <div class="book" ref={book}>
      <nav class="book-tabs plaque" aria-label={t("目录", "Contents")}>
        {tabs.map(([id, name]) => (
          <button
            type="button"
            key={id}
            aria-current={id === reading}
            onClick={() => turnTo(id)}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class="book-text">
        <aside class="book-table card">
          <bdi>
            <b>{whose}</b>
          </bdi>
          {children}
          <RuleDifferences rules={rules} detailed />
        </aside>
        {chapters.map((chapter) => (
          <section key={chapter.id} class="book-chapter paper" data-chapter={chapter.id} data-topics={chapter.id}>
            <Banner>
              <h2>{say(chapter.title)}</h2>
            </Banner>
            {chapter.entries.map((entry) => (
              <ArticleView
                key={entry.topics[0]}
                entry={entry}
                topic={topic}
                linked={linked ? differences(all, rules) : undefined}
              />
            ))}
            <Fold title={t(`细则 ${chapter.fine.length} 条`, `${chapter.fine.length} fine points`)}>
              <ul class="book-fine">{chapter.fine.map((point, index) => <li key={index}>{say(point)}</li>)}</ul>
            </Fold>
          </section>
        ))}
        <AllHouseRules all={ofTheHouse(all)} rules={rules} />
      </div>
    </div>
  );
}

/** It appears only when all its text is here, so that nothing moves after it has turned to the topic. */
export function Book(props: BookProps) {
  const book = useApi("written_rulebook", { body: { rules: props.rules } });
  const catalogue = useCatalogue();
  // A guest's book comes from the holder, who may be away for a while.
  useTimeout(book.retry, book.refusal ? RETRY_MS : null, [book.refusal]);
  if (book.answer && catalogue.answer) return <Contents chapters={book.answer} all={catalogue.answer} {...props} />;
  const refusal = book.refusal ?? catalogue.refusal;
  return <p class="book-waiting note" role="status">{refusal?.sentence ?? t("正在加载…", "Loading…")}</p>;
}
