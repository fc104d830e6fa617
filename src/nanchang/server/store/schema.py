"""The database's tables as they stand today. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text),
    Column("phase", Text, nullable=False),
    Column("head", Integer, nullable=False),
    Column("checkpoint", Integer, nullable=False),
    Column("chat_head", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Index("tables_by_code", "code", unique=True),
)

log = Table(
    "log",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
)

sitting = Table(
    "sitting",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Index("sitting_by_player", "player"),
)

deals = Table(
    "deals",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("match_id", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("finished", Double, nullable=False),
    Column("record", Text, nullable=False),
    Column("settlement", Text, nullable=False),
    Index("deals_by_match", "match_id", "number", unique=True),
    Index("deals_by_table", "table_id"),
)

# One row for each person in each finished deal, so that a history needs no settlement parsed.
results = Table(
    "results",
    metadata,
    Column("player", Text, primary_key=True),
    Column("deal_id", Text, primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("finished", Double, nullable=False),
    Column("points", Integer, nullable=False),
    Column("jing_points", Integer, nullable=False),
    Column("win_gain", Integer, nullable=False),
    Column("self_drawn", Boolean, nullable=False),
    Column("gave_win", Boolean, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("line", Text, nullable=False),
)

# In no backup. `said` is set with the line of chat that names the clip.
speech = Table(
    "speech",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("speaker", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("said", Boolean, nullable=False),
    Column("audio", LargeBinary, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("process", Text, primary_key=True),
    Column("expires", Double, nullable=False),
    Column("players", Text, nullable=False),
)

pads = Table(
    "pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("keeper", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("sheet", Text, nullable=False),
    Index("pads_by_keeper", "keeper", "updated"),
)

# A row for each deal, so that an edit costs what it changes.
pad_deals = Table(
    "pad_deals",
    metadata,
    Column("pad_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("deal", Text, nullable=False),
    Index("pad_deals_in_order", "pad_id", "place", "version", "id"),
)

clips = Table(
    "clips",
    metadata,
    Column("player", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("audio", LargeBinary, nullable=False),
    Index("clips_by_id", "id", unique=True),
)

# `version` rises with anything that a circle's page shows, and `tally` with its standings.
circles = Table(
    "circles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("tally", Integer, nullable=False),
    Column("roster", Text, nullable=False),
)

# From the rosters: members, and those who wait.
circle_members = Table(
    "circle_members",
    metadata,
    Column("circle_id", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("admitted", Boolean, nullable=False),
    Index("circle_members_by_player", "player"),
)

circle_tables = Table(
    "circle_tables",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("circle_id", Text, nullable=False),
    Column("opened", Double, nullable=False),
    Column("listed_until", Double, nullable=False),
    Column("card", Text, nullable=False),
    Index("circle_tables_listed", "circle_id", "listed_until"),
)

circle_matches = Table(
    "circle_matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("circle_id", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("played", Boolean, nullable=False),
    Column("struck", Boolean, nullable=False),
    Column("match", Text, nullable=False),
    Index("circle_matches_in_order", "circle_id", "at", "id", "played", "struck"),
)

_SHARED = ("counted", "points", "firsts", "deals", "wins", "self_draws", "wins_given", "jing_points", "best_gain")

# From the matches: one row for each member in each. Standings are summed from the index alone, with no sorting.
circle_shares = Table(
    "circle_shares",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("member", Integer, primary_key=True, autoincrement=False),
    Column("circle_id", Text, nullable=False),
    Column("at", Double, nullable=False),
    *(Column(name, Integer, nullable=False) for name in _SHARED),
    Index("circle_shares_by_member", "circle_id", "member", "at", *_SHARED),
)

# Only the exceptions: a key with no row here is its own player.
keys = Table(
    "keys",
    metadata,
    Column("key", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("shut_out", Boolean, nullable=False),
    # The key whose cookie was spent on this one; and that cookie's browser, until it has said whether it agrees.
    Column("parent", Text),
    Column("doubted_by", Text),
    Index("keys_by_player", "player"),
    Index("keys_shut_out", "shut_out"),
    Index("keys_doubted", "doubted_by"),
)

# Here and in `recoveries`, a token is kept as its hash, and `heir` is the key that it has been spent on.
cookies = Table(
    "cookies",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("token", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("nickname", Text, nullable=False),
    Column("visited", Double, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("heir", Text),
    Index("cookies_by_token", "token", unique=True),
)

recoveries = Table(
    "recoveries",
    metadata,
    Column("token", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("nickname", Text, nullable=False),
    Column("expires", Double, nullable=False),
    Column("heir", Text),
)
