import "./card.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inWeChat } from "core/offline/support.ts";
import { Refusal } from "core/refusal.ts";
import { saveFile } from "core/save_file.ts";
import { t } from "core/text/language.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { brushLoaded } from "./lettering.ts";
import type { Picture } from "./picture.tsx";

interface Composed {
  picture: Picture;
  /** What it says, for those who cannot see it. */
  description: string;
}

export type Compose = () => Composed | Promise<Composed>;

interface Png {
  description: string;
  /** A data URL, the only kind that a long press in WeChat can save. */
  address: string;
  file: File;
  /** Its width over its height. */
  shape: number;
}

async function pngOf(compose: Compose): Promise<Png> {
  await brushLoaded();
  const { picture, description } = await compose();
  const canvas = await picture.paint(), address = canvas.toDataURL("image/png");
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (each) => each.charCodeAt(0));
  const file = new File([bytes], t("南昌麻将.png", "nanchang-mahjong.png"), { type: "image/png" });
  return { description, address, file, shape: canvas.width / canvas.height };
}

function WaysOut({ file }: { file: File }) {
  // WeChat ignores a download, and says nothing.
  if (inWeChat) {
    return (
      <p class="picture-ways row">{t("长按图片，发给朋友或保存", "Press and hold the picture to send or save it")}</p>
    );
  }
  const shareable = navigator.canShare?.({ files: [file] });
  const save = () => saveFile(file);
  const share = () =>
    navigator.share({ files: [file] }).catch(({ name }: Error) => name === "NotAllowedError" && save());
  return (
    <div class="picture-ways row">
      <Button class={shareable ? "" : "primary"} onClick={save}>
        <Icon name="download" />
        {t("保存图片", "Save")}
      </Button>
      {shareable && (
        <Button class="primary" onClick={share}>
          <Icon name="share" />
          {t("发给大家", "Share")}
        </Button>
      )}
    </div>
  );
}

/**
 * A picture, and the ways that this browser has of passing it on. It is made again only for a new `edition`.
 * `children` stand with it, and are there even if it cannot be made.
 */
export function SharedPicture(
  { compose, edition, children }: { compose: Compose; edition?: string; children?: ComponentChildren },
) {
  const [{ png, trouble }, setMade] = useState<{ png?: Png; trouble?: string }>({});
  useEffect(() => {
    let wanted = true;
    pngOf(compose).then((png) => ({ png }), (error) => ({
      trouble: error instanceof Refusal
        ? error.sentence
        : t("这个浏览器画不出图片", "This browser cannot make the picture"),
    })).then((made) => wanted && setMade(made));
    return () => wanted = false;
  }, [edition]);
  if (trouble) {
    return (
      <>
        <p class={children ? "warning" : "picture-awaited warning"} role="alert">{trouble}</p>
        {children}
      </>
    );
  }
  if (!png) return <p class="picture-awaited" role="status">{t("正在画…", "Drawing…")}</p>;
  return (
    <div class={children ? "picture captioned" : "picture"} style={{ "--shape": String(png.shape) }}>
      <img src={png.address} alt={png.description} />
      <WaysOut file={png.file} />
      {children && <div class="stack">{children}</div>}
    </div>
  );
}

export function PictureSheet(
  { title, compose, onClose }: { title: string; compose: Compose; onClose: () => void },
) {
  return (
    <Sheet title={title} onClose={onClose}>
      <SharedPicture compose={compose} />
    </Sheet>
  );
}
