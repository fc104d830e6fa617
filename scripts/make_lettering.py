"""Cut the tiles' outlines and the title font from LXGW WenKai Bold (Debian's fonts-lxgw-wenkai).

Usage: uv run python scripts/make_lettering.py [path/to/LXGWWenKai-Bold.ttf]
"""

import json
import sys
from functools import partial
from pathlib import Path

from fontTools import subset
from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

WEB = Path(__file__).resolve().parent.parent / "web"
DEBIAN_FONT = "/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf"
ON_TILES = "一二三四五六七八九萬東南西北中發正副123456789ESWN"
IN_TITLES = (
    "南昌麻将吃碰杠胡过自摸东西北庄精正副上下抢开天地抄臭流局点炮听赢和平小大七对十三烂星德国中吊冲关霸王"
    "结算始准备再来一继续明暗补出牌0123456789+-−！家最手佳同首歌地雷不落霞与孤鹜齐飞秋水共长色马打朋友玩总成绩"
    "二缺等人入座了喊左右照镜子晒月亮闯"
)
ON_THE_ROAD = (
    "绳金塔万寿宫八桥广场滕阁每周桌门口赣江我的柜位街坊初乍到巷里好高洪城名主楼"
    "毛伢拌粉嫂罐伯糖糕婆双喜妹破哥老钓稳当姐飘姨盘师"
)
"""In a font of their own, which a first visit does not load."""
TILE_EM = 400  # web/parts/tiles/Glyph.tsx scales by the same figure.
TITLE_EM = 512  # A coarser grid compresses better, and is still finer than a screen.

Point = tuple[float, float]


class ShortPathPen(BasePen):
    """Writes a TrueType outline as an SVG path in whole, relative steps."""

    def __init__(self, font: TTFont) -> None:
        super().__init__(font.getGlyphSet())
        self.path = ""
        self.at = (0, 0)

    def _step(self, command: str, *points: Point) -> None:
        whole = [(round(x), round(y)) for x, y in points]
        self.path += command + " ".join(f"{x - self.at[0]} {y - self.at[1]}" for x, y in whole).replace(" -", "-")
        self.at = whole[-1]

    def _moveTo(self, point: Point) -> None:
        self.at = (0, 0)
        self._step("M", point)

    def _lineTo(self, point: Point) -> None:
        self._step("l", point)

    def _qCurveToOne(self, control: Point, point: Point) -> None:
        self._step("q", control, point)

    def _closePath(self) -> None:
        self.path += "z"


def outline(font: TTFont, character: str) -> str:
    """The character's path, with the middle of its ink at the origin and y pointing down."""
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    bounds = BoundsPen(glyphs)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds
    scale = TILE_EM / font["head"].unitsPerEm
    pen = ShortPathPen(font)
    glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, -scale * (left + right) / 2, scale * (bottom + top) / 2)))
    return pen.path


def write_outlines(font: TTFont) -> None:
    outlines = {character: outline(font, character) for character in ON_TILES}
    text = json.dumps(outlines, ensure_ascii=False, indent=2)
    (WEB / "parts" / "tiles" / "outlines.json").write_text(text + "\n", encoding="utf-8")


def write_title_font(font: TTFont, characters: str, name: str) -> None:
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    scale_upem(font, TITLE_EM)
    # The licence reserves the font's own names for the unmodified font.
    names = {1: "Nanchang Title", 2: "Bold", 3: "NanchangTitle-Bold", 4: "Nanchang Title Bold", 6: "NanchangTitle-Bold"}
    for name_id, words in names.items():
        font["name"].setName(words, name_id, 3, 1, 0x409)
    font.flavor = "woff2"
    font.save(WEB / "public" / f"{name}.woff2")


if __name__ == "__main__":
    source = partial(TTFont, sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FONT, recalcTimestamp=False)
    write_outlines(source())
    write_title_font(source(), IN_TITLES, "title")
    write_title_font(source(), ON_THE_ROAD, "title-road")
